import type { Opponents } from '../../../../coach/chance.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('en');

export const replay = {
  title: 'Replay',
  missing: 'Match not found',
  missingHelp: 'This match is not stored on this device. If you have its record, you can open that.',
  deal: 'Deal',
  dealNumber: (number: number): string => `Deal ${number}`,
  position: 'Place in the deal',
  moveOf: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  dealt: 'The cards are dealt',
  turnBack: 'Back a turn',
  moveBack: 'Back a move',
  moveOn: 'Forward a move',
  turnOn: 'Forward a turn',
  play: 'Play by itself',
  pause: 'Pause',
  showHands: 'Show all hands',
  hideHands: 'Hide the other hands',
  hands: 'Hands',
  stockOrder: 'The stock, top card first',
};

const opponents: Record<Opponents, string> = {
  casual: 'against casual bots, which play every card they can',
  expert: 'against expert opponents',
};

export const review = {
  title: 'Review',
  player: 'Player',
  working: 'Reviewing the deal…',
  failed: 'The coach could not be loaded. Check your connection.',
  outcome: { won: 'Won', shared: 'Shared the win', lost: 'Lost', unfinished: 'Not finished' },
  noTurns: 'This player had no turn in this deal, so there is nothing to judge.',
  graph: 'Chance to win the deal',
  assumes: (against: Opponents): string =>
    `Each chance uses only what you could see, and assumes that you play on like the expert, ${opponents[against]}.`,
  turnAxis: 'Your turns',
  turn: (number: number): string => `Turn ${number}`,
  figures: 'The graph in figures',
  played: 'You played',
  better: 'Better',
  afterPlayed: 'After your turn',
  afterBest: 'After the best turn',
  ledger: {
    title: 'The cards or the play?',
    par: 'Chance before the deal',
    dealt: 'The cards dealt',
    drawn: 'Draws, and the others’ cards and play',
    play: 'Your play',
    result: 'Result',
    latest: 'Latest chance',
    unit: 'The changes are in points of winning chance.',
  },
  verdict: {
    clean: 'Your play gave almost nothing away.',
    rescued: 'You won, though better play would have needed less luck.',
    cards: 'The cards mattered more than your play.',
    play: 'Your play mattered more than the cards.',
  },
  missedOuts: 'Missed chances to go out',
  costliest: 'The turns that cost the most',
  noLessons: 'No turn cost much, and you missed no way out. Well played!',
  couldGoOut: 'you could have gone out',
  cost: (points: number): string => `cost ${count(points, 'point', 'points')} of chance`,
  riskedMatch: 'put the match at risk',
  chanceIs: (chance: string): string => `${chance} to win the deal`,
  holding: (points: number): string => `keeps ${count(points, 'penalty point', 'penalty points')}`,
  noMove: 'No move',
  pileOf: (bottom: string): string => `Pile ${bottom}`,
  space: (isCorner: boolean): string => (isCorner ? 'corner' : 'space'),
  why: 'Why, step by step',
  tryAgain: 'Try again',
  seeInReplay: 'See in the replay',
  retryTitle: (turn: number): string => `Turn ${turn} again`,
  backToMatch: 'Back to the match',
  backToReview: 'Back to the review',
};
