import type { HandCard } from '../../rules/cards.ts';
import type { CardMove, PileMove, Position } from '../../rules/moves.ts';
import { presetRules } from '../../rules/options.ts';
import { EMPTY_PILES, type Piles } from '../../rules/piles.ts';

export interface Example {
  readonly position: Position;
  readonly move: CardMove | PileMove;
}

function example(piles: Partial<Piles>, move: Example['move']): Example {
  const hand = move.kind === 'card' ? [move.card as HandCard] : [];
  return { position: { rules: presetRules('classic'), hand, piles: { ...EMPTY_PILES, ...piles } }, move };
}

/** The moves that the rules page shows. The engine says which are allowed. */
export const EXAMPLES = {
  build: example({ N: ['10H', '9C'] }, { kind: 'card', card: '8H', to: 'N' }),
  sameColor: example({ N: ['10H', '9C'] }, { kind: 'card', card: '8S', to: 'N' }),
  king: example({}, { kind: 'card', card: 'KS', to: 'NE' }),
  queenInCorner: example({}, { kind: 'card', card: 'QH', to: 'NE' }),
  pile: example({ N: ['9C', '8H'], W: ['7S', '6D'] }, { kind: 'pile', from: 'W', to: 'N' }),
  split: example({ N: ['8C', '7H'], W: ['7D', '6S'] }, { kind: 'pile', from: 'W', to: 'N' }),
  gap: example({}, { kind: 'card', card: '4D', to: 'W' }),
  kingPile: example({ W: ['KH', 'QC'] }, { kind: 'pile', from: 'W', to: 'NE' }),
} as const;

export type ExampleName = keyof typeof EXAMPLES;

/** A table for two, as it is dealt. */
export const OPENING: { readonly piles: Piles; readonly stock: number } = {
  piles: { ...EMPTY_PILES, N: ['9C'], E: ['4D'], S: ['JH'], W: ['6S'] },
  stock: 34,
};

export const HAND_LEFT: readonly HandCard[] = ['KD', 'QS', '7H', '2C'];
