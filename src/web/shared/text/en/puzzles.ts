import type { DailyResult } from '../../../../coach/daily/result.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('en');

export const puzzles = {
  title: 'Puzzles',
  kinds: {
    out: { name: 'Go out this turn', intro: 'Play every card in your hand. Any way that works counts.' },
    keep: {
      name: 'What should you keep?',
      intro: 'You cannot go out. Play what helps you, and keep what would help your opponent.',
    },
  },
  groups: {
    easy: { name: 'Easy', help: 'Play what fits, and fill a space with your highest card.' },
    medium: { name: 'Medium', help: 'The order of the moves matters.' },
    hard: { name: 'Hard', help: 'Just playing what fits will not get you out.' },
    fiendish: { name: 'Fiendish', help: 'Random moves solve these less than one time in 25.' },
    keep: { name: 'Keep', help: 'One choice is far better than all the others.' },
  },
  solvedOf: (solved: number, all: number): string => `${solved} of ${all} solved`,
  states: { open: 'not solved yet', helped: 'solved with a hint', solved: 'solved' },
  opponent: 'Opponent',
  start: 'Start',
  next: 'Next puzzle',
  all: 'All puzzles',
  missing: 'There is no such puzzle. Choose one of these.',
  goal: 'Go out: play all your cards in this one turn.',
  keepGoal: 'What should you keep? Play the rest, then end your turn.',
  notBest: 'There is a better turn. Try again!',
  showWhy: 'Show me',
  offAnswer: 'The best turn goes another way. Undo a move, or start over.',
  stuck: 'No move is left. Undo, or start over.',
  noWayOut: 'There is no way out from here. Undo a move, or start over.',
  solved: 'Solved!',
  restart: 'Start over',
};

export const daily = {
  title: 'Daily deal',
  intro: 'Today everyone gets the same cards and the same opponent. You have one try, without hints.',
  opponent: (level: string): string => `Opponent: ${level}`,
  play: 'Play today’s deal',
  resume: 'Continue today’s deal',
  result: ({ won, turns, cardsLeft }: DailyResult): string =>
    won ? `Won in ${count(turns, 'turn', 'turns')}` : `Lost with ${count(cardsLeft, 'card', 'cards')} left`,
  share: 'Share the result',
  shareHelp: 'It shows no cards, so it spoils nothing.',
  tomorrow: 'A new deal comes at midnight.',
  streak: (days: number): string => `${count(days, 'day', 'days')} in a row`,
  catchUp: 'You missed this day, and can still play it. One try, without hints.',
  playDay: 'Play this deal',
  resumeDay: 'Continue this deal',
  calendar: 'Calendar',
  calendarHelp: 'Tap a day to see its result, or to catch up.',
  monthBefore: 'The month before',
  monthAfter: 'The month after',
  states: { open: 'not played', 'under-way': 'begun', won: 'won', lost: 'lost' },
  wonOf: (won: number, played: number): string => `${won} won of ${played} played`,
  /** From 0 for Sunday. */
  firstWeekday: 0,
};
