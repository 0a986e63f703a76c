import type { Bot } from '../src/bots/bot.ts';
import { casual } from '../src/bots/casual.ts';
import type { Judge } from '../src/bots/judge.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import { chanceInputs } from '../src/coach/chance.ts';
import { shareOfWin } from '../src/coach/review.ts';
import { firstDeal, nextDeal } from '../src/rules/dealing.ts';
import { type Random, shuffledDeck } from '../src/rules/deck.ts';
import type { Rules } from '../src/rules/options.ts';
import type { Deal } from '../src/rules/state.ts';

/** One seat's way through a deal: what a chance is worked out from after each turn, and how the deal ended. */
export interface Trail {
  readonly inputs: readonly (readonly number[])[];
  readonly won: number;
  /** Whether the expert played all of the seat's turns. */
  readonly isPure: boolean;
}

export interface Table {
  readonly judge: Judge;
  readonly expert: Bot;
  readonly opponent: Bot;
  readonly players: number;
  readonly rules: Rules;
}

/** People do not reach only the positions that the expert does, so one deal in this many begins with casual turns. */
const STRAY_EVERY = 3;
const MOST_STRAY_TURNS = 12;

function trailsOf({ judge, expert, opponent, players }: Table, start: Deal, random: Random): [Deal, Trail[]] {
  const strays = random(STRAY_EVERY) === 0 ? 1 + random(Math.ceil((2 * MOST_STRAY_TURNS) / players)) : 0;
  const subject = random(players);
  const inputs = Array.from({ length: players }, (): number[][] => []);
  const bot: Bot = (view, thinking) => {
    const seat = view.turn ?? subject;
    const turn = Math.floor(view.turns.length / players) + 1;
    const own = turn <= strays ? casual : expert;
    const moves = (seat === subject ? own : opponent)(view, thinking);
    // A chance counts only where all the play after it is as the chance assumes.
    const counts = seat === subject ? turn >= strays : opponent === expert && strays === 0;
    const rated = counts ? judge.rate(view, moves) : null;
    if (rated && !rated.goesOut) inputs[seat].push(chanceInputs(view, rated));
    return moves;
  };
  const end = playDeal(start, Array<Bot>(players).fill(bot), random);
  const seats = opponent === expert && strays === 0 ? [...inputs.keys()] : [subject];
  return [end, seats.map((seat) => ({ inputs: inputs[seat], won: shareOfWin(end, seat) ?? 0, isPure: strays === 0 }))];
}

/** Plays `count` deals of one match after another, and gives the trails of each deal. */
export function playTrails(table: Table, count: number, random: Random): Trail[][] {
  const { rules, players } = table;
  let last: Deal | null = null;
  return Array.from({ length: count }, () => {
    const deck = shuffledDeck(rules, random);
    const start = last?.phase === 'deal-over' ? nextDeal(last, deck) : firstDeal(rules, players, deck);
    const [end, trails] = trailsOf(table, start, random);
    last = end;
    return trails;
  });
}
