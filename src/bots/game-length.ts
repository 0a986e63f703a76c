import { seededRandom } from '../random/seeded.ts';
import { firstDeal } from '../rules/dealing.ts';
import { shuffledDeck } from '../rules/deck.ts';
import type { Rules } from '../rules/options.ts';
import { openingStanding, scoreDeal } from '../rules/scoring.ts';
import { type Deal, movesOf } from '../rules/state.ts';
import { casual } from './casual.ts';
import { playDeal } from './play-deal.ts';

/** Means for a whole game. `moves` leaves out the ends of turns. */
export interface GameLength {
  readonly deals: number;
  readonly turns: number;
  readonly moves: number;
}

const SAMPLED_DEALS = 80;
const MATCHES = 60;

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** How many deals a match lasts when each is one of those already played, with the lead going round. */
function dealsInMatch(pick: () => Deal, rules: Rules, players: number): number {
  let standing = openingStanding(rules, players);
  for (let number = 1; ; number++) {
    const { hands, turns } = pick();
    const passes = turns.filter(({ moves }) => moves[0].kind === 'end').length;
    const seated = hands.map((_, seat) => hands[(seat + number) % players]);
    const scored = scoreDeal(rules, number, standing, seated, passes);
    if (scored.winners.length > 0) return number;
    standing = scored;
  }
}

/**
 * Measures how long a game lasts between players who play all they can, by playing it. It yields after each small
 * piece of the work, so that a page can spread it out. The same table always gets the same answer.
 */
export function* measureGame(rules: Rules, players: number): Generator<void, GameLength> {
  const random = seededRandom(1);
  const sample: Deal[] = [];
  while (sample.length < SAMPLED_DEALS) {
    sample.push(playDeal(firstDeal(rules, players, shuffledDeck(rules, random)), Array(players).fill(casual), random));
    yield;
  }
  const lengths: number[] = [];
  while (lengths.length < MATCHES) {
    lengths.push(dealsInMatch(() => sample[random(sample.length)], rules, players));
    yield;
  }
  const deals = mean(lengths);
  return {
    deals,
    turns: deals * mean(sample.map(({ turns }) => turns.length)),
    moves: deals * mean(sample.map((deal) => movesOf(deal).filter(({ kind }) => kind !== 'end').length)),
  };
}
