import { supportsRules } from '../../bots/compact/support.ts';
import { findWayOut } from '../../bots/search/way-out.ts';
import { recyclablePiles } from '../../rules/draw.ts';
import { playerCount } from '../../rules/state.ts';
import { passesToImpasse, type SeatView } from '../../rules/view.ts';
import { impasseAfter, impasseNow } from '../impasse.ts';
import { goesOut } from '../turns.ts';
import type { Difference } from './difference.ts';
import type { Reason } from './reasons.ts';

// Reasons that are about how the deal ends.

/** With more cards, looking for a way out after each possible draw takes too long. */
const MOST_CARDS_FOR_OUTS = 12;

export function goOut({ betterMoves }: Difference): Reason | undefined {
  return goesOut(betterMoves) ? { code: 'go-out' } : undefined;
}

export function endsDeal({ view, betterMoves }: Difference): Reason | undefined {
  const impasse = impasseAfter(view, betterMoves);
  return impasse ? { code: 'ends-deal', ...impasse } : undefined;
}

export function avoidsImpasse({ view, otherMoves }: Difference): Reason | undefined {
  const isIdle = otherMoves[0].kind === 'end' && view.stock === 0 && passesToImpasse(view) !== null;
  return isIdle && impasseNow(view).outcome === 'lost' ? { code: 'avoids-impasse' } : undefined;
}

// These two state that a hand cannot go out. The search over the engine proves no such thing, and is slow to give up.

export function stopsOut({ view, better, other, unseen, kept }: Difference): Reason | undefined {
  if (!supportsRules(view.rules)) return undefined;
  const letsOut = (after: SeatView): boolean => findWayOut({ ...after, hand: unseen }) !== null;
  const isKnown = playerCount(view) === 2 && view.stock === 0 && [better, other].flatMap(recyclablePiles).length === 0;
  return isKnown && letsOut(other) && !letsOut(better) ? { code: 'stops-out', cards: kept } : undefined;
}

export function moreOuts({ view, better, other, unseen }: Difference): Reason | undefined {
  if (!supportsRules(view.rules)) return undefined;
  if (view.stock < playerCount(view) || view.hand.length > MOST_CARDS_FOR_OUTS) return undefined;
  const outsAfter = (after: SeatView): number =>
    unseen.filter((card) => findWayOut({ ...after, hand: [...after.hand, card] })).length;
  const outs = outsAfter(better);
  const otherwise = outs > 0 ? outsAfter(other) : 0;
  return outs > otherwise ? { code: 'more-outs', outs, otherwise } : undefined;
}
