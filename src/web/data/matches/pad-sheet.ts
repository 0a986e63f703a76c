import * as v from 'valibot';
import { parseHandCard } from '../../../record/notation.ts';
import type { HandCard } from '../../../rules/cards.ts';
import { Count } from '../storage/schemas.ts';

const HeldCard = v.custom<HandCard>((card) => typeof card === 'string' && parseHandCard(card) === card);

export const PadDealSchema = v.object({
  /** By seat, the cards left in the hand. One card may stand for any other that scores the same. */
  hands: v.array(v.array(HeldCard)),
  /** The turns without a move, which cost a chip each. */
  passes: Count,
});

/** What was entered on a score pad. The totals follow from it. */
export const PadSchema = v.object({
  /** The seat that led the first deal. */
  leader: Count,
  deals: v.array(PadDealSchema),
});

export type PadDeal = v.InferOutput<typeof PadDealSchema>;
export type PadSheet = v.InferOutput<typeof PadSchema>;
