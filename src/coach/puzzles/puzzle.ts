import { asHeld, type Card } from '../../rules/cards.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { orderedDeck, without } from '../../rules/deck.ts';
import type { Move, Position } from '../../rules/moves.ts';
import { presetRules } from '../../rules/options.ts';
import { PILE_NAMES, type Piles } from '../../rules/piles.ts';
import type { Deal } from '../../rules/state.ts';
import type { Grade } from './grade.ts';

export const PUZZLE_RULES = presetRules('bicycle');

/** The grades of "go out this turn", and then "what should you keep?". */
export type Group = Grade | 'keep';

/** One turn to get right. */
export interface Puzzle extends Position {
  /** Progress is stored under it, so it depends on the position alone. */
  readonly id: string;
  readonly group: Group;
  /** How many cards the opponent holds, where that matters. */
  readonly opponentCards?: number;
  /** The right turns of a `keep` puzzle, the best first. Any other kind is solved by going out. */
  readonly answers?: readonly (readonly Move[])[];
}

/** The hand and then the eight piles, with a slash after each but the last. */
export function printPosition({ hand, piles }: Position): string {
  return [hand.toSorted(), ...PILE_NAMES.map((name) => piles[name])].map((cards) => cards.join(' ')).join('/');
}

/** Reads what `printPosition` wrote. */
export function parsePosition(text: string): Position {
  const [hand, ...piles] = text.split('/').map((cards) => (cards === '' ? [] : (cards.split(' ') as Card[])));
  const named = Object.fromEntries(PILE_NAMES.map((name, index) => [name, piles[index]]));
  return { rules: PUZZLE_RULES, hand, piles: named as Record<keyof Piles, Card[]> };
}

/** A deal in which the first seat faces the position, so that the engine itself judges each line. */
export function puzzleDeal(puzzle: Position & Pick<Puzzle, 'opponentCards'>): Deal {
  const { rules, hand, piles, opponentCards = rules.hand } = puzzle;
  const deck = orderedDeck(rules);
  const unseen = without(deck, [...hand, ...PILE_NAMES.flatMap((name) => piles[name].map(asHeld))]);
  const hands = [hand, unseen.slice(0, opponentCards)];
  const stock = unseen.slice(opponentCards);
  // The turn has had its draw, or ending it would count as a pass with the stock gone.
  return { ...firstDeal(rules, hands.length, deck), piles, opening: piles, hands, stock, drawn: [[], []], drew: 1 };
}
