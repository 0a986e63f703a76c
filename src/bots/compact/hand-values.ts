import { JOKER, RANKS } from '../../rules/cards.ts';
import type { Rules } from '../../rules/options.ts';
import { cardValue } from '../../rules/scoring.ts';
import { type CardSet, LADDER } from './cards.ts';

/** Families make up their own scales, and a server meets any number of them. */
const MAX_KEPT = 64;
const known = new Map<string, HandValues>();

/** The engine's card values, as a table over every set of ranks. */
export class HandValues {
  private readonly byRanks = new Uint16Array(1 << RANKS.length);
  private readonly joker: number;

  static for(rules: Rules): HandValues {
    const scale = rules['card-values'] === 'none' ? rules.scoring : rules['card-values'];
    const values = known.get(scale) ?? new HandValues(rules);
    if (known.size === MAX_KEPT) known.clear();
    known.set(scale, values);
    return values;
  }

  private constructor(rules: Rules) {
    this.joker = cardValue(rules, JOKER);
    RANKS.forEach((rank, bit) => {
      const value = cardValue(rules, `${rank}S`);
      for (let lower = 0; lower < 1 << bit; lower++) this.byRanks[lower | (1 << bit)] = this.byRanks[lower] + value;
    });
  }

  /** The value of one card of each class. */
  ofClasses(classes: number): number {
    return this.byRanks[(classes & 0xffff) >> 1] + this.byRanks[classes >> (LADDER + 1)];
  }

  of(cards: CardSet): number {
    return this.ofClasses(cards.low) + this.ofClasses(cards.high) + cards.jokers * this.joker;
  }
}
