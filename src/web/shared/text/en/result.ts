import { grammarOf } from '../grammar/grammar.ts';
import type { Actor } from '../terms/actor.ts';

const { count, list } = grammarOf('en');

function won(winners: readonly Actor[], what: string): string {
  const names = list(winners.map((who, index) => (who.isYou ? (index === 0 ? 'You' : 'you') : who.name)));
  if (winners.length > 1) return `${names} share the ${what}`;
  return `${names} ${winners[0].isYou ? 'win' : 'wins'} the ${what}`;
}

export const result = {
  dealWon: (winners: readonly Actor[]): string => won(winners, 'deal'),
  matchWon: (winners: readonly Actor[]): string => `${won(winners, 'match')}!`,
  lastDeal: (winners: readonly Actor[]): string => won(winners, 'last deal'),
  standings: 'Totals',
  chipStandings: 'Chips won so far. Paying into the pot never lowers them.',
  details: 'How it was counted',
  outCheer: (who: Actor): string => (who.isYou ? 'You’re out!' : `${who.name} is out!`),
  skip: 'Touch to go on',
  runningTotal: (total: number): string => `Total ${total}`,
  show: 'Result',
  wentOut: 'Went out',
  impasse: 'Everyone passed with nothing left to draw, so the lowest hand wins.',
  penalty: (points: number): string => count(points, 'point', 'points'),
  jokerValue: 'A joker counts as a King.',
  paid: (amount: number, chips: boolean): string =>
    `Paid ${chips ? count(amount, 'chip', 'chips') : count(amount, 'counter', 'counters')} into the pot.`,
  tookPot: (chips: number): string => `Took ${count(chips, 'chip', 'chips')} from the pot.`,
  potRule: 'The pot gets one counter for each card held, and ten more for each King.',
  potHolds: (amount: number): string => `The pot holds ${amount}.`,
  potWon: (amount: number): string => `The pot of ${amount} goes with the match.`,
  deal: 'Deal',
  total: 'Total',
  chipsWon: 'Chips won',
  nextDeal: 'Next deal',
  rematch: 'Rematch',
  review: 'Review',
};
