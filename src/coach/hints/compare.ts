import type { Move } from '../../rules/moves.ts';
import type { SeatView } from '../../rules/view.ts';
import { type Difference, differenceOf } from './difference.ts';
import { avoidsImpasse, endsDeal, goOut, moreOuts, stopsOut } from './ending-reasons.ts';
import { keepClosed, keepJoker, keepReserved } from './keeping-reasons.ts';
import {
  closesPlace,
  deniesSide,
  fillsSide,
  givesNothing,
  hardCard,
  invites,
  prepares,
  savesChip,
  shedsHeavyCard,
  shedsInTime,
  smallRisk,
  takesPlace,
} from './playing-reasons.ts';
import type { Advice, Reason } from './reasons.ts';

/** The weightiest first. */
const FINDERS: readonly ((difference: Difference) => Reason | undefined)[] = [
  goOut,
  endsDeal,
  stopsOut,
  avoidsImpasse,
  fillsSide,
  shedsHeavyCard,
  deniesSide,
  keepJoker,
  keepClosed,
  closesPlace,
  takesPlace,
  moreOuts,
  prepares,
  keepReserved,
  hardCard,
  invites,
  givesNothing,
  savesChip,
  shedsInTime,
  smallRisk,
];

/** The weightiest fact that speaks for `better` against `other`, which are both ways to finish the turn. */
export function compareTurns(
  view: SeatView,
  better: readonly Move[],
  other: readonly Move[],
  suits: (reason: Reason) => boolean = () => true,
): Reason {
  const difference = differenceOf(view, better, other);
  for (const find of FINDERS) {
    const reason = find(difference);
    if (reason && suits(reason)) return reason;
  }
  return { code: 'judgment', cards: difference.kept, instead: difference.shed };
}

/** What `better` does differently from `played`, and why. */
export function adviceOn(view: SeatView, better: readonly Move[], played: readonly Move[]): Advice {
  const { kept, shed } = differenceOf(view, better, played);
  return { keep: kept, play: shed, reason: compareTurns(view, better, played) };
}
