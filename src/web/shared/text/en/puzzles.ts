import type { DailyResult } from '../../../../coach/daily.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('en');

export const puzzles = {
  title: 'Puzzles',
  intro: 'Go out this turn: play every card in your hand. Any way that works counts.',
  grades: {
    easy: { name: 'Easy', help: 'Play what fits, and fill a space with your highest card.' },
    medium: { name: 'Medium', help: 'The order of the moves matters.' },
    hard: { name: 'Hard', help: 'Just playing what fits will not get you out.' },
    fiendish: { name: 'Fiendish', help: 'Random moves solve these less than one time in 25.' },
  },
  solvedOf: (solved: number, all: number): string => `${solved} of ${all} solved`,
  states: { open: 'not solved yet', helped: 'solved with a hint', solved: 'solved' },
  start: 'Start',
  next: 'Next puzzle',
  all: 'All puzzles',
  missing: 'There is no such puzzle. Choose one of these.',
  goal: 'Go out: play all your cards in this one turn.',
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
  earlier: 'Earlier days',
};
