import { drawsBeforePlay } from '../../../rules/draw.ts';
import type { CardMove, PileMove } from '../../../rules/moves.ts';
import { dealerOf, type PlacedKing, type Turn, turnSoFar } from '../../../rules/state.ts';
import type { SeatView } from '../../../rules/view.ts';
import { dealKey } from '../../sessions/table-session/session.ts';

export type TableEvent =
  | { readonly kind: 'deal' | 'recycle' | 'end' | 'pass' | 'undo'; readonly seat: number }
  | { readonly kind: 'draw'; readonly seat: number; readonly count: number }
  | ({ readonly kind: 'king'; readonly seat: number } & PlacedKing)
  | { readonly kind: 'move'; readonly seat: number; readonly move: CardMove | PileMove };

function eventsOfTurn(view: SeatView, { seat, moves, drew, placed = [] }: Turn, index: number): TableEvent[] {
  const drawing: TableEvent[] = [];
  if (view.recycledAfter === index) drawing.push({ kind: 'recycle', seat });
  for (const king of placed) drawing.push({ kind: 'king', seat, ...king });
  if (drew > placed.length) drawing.push({ kind: 'draw', seat, count: drew - placed.length });
  const playing = moves.map((move, place): TableEvent => {
    if (move.kind !== 'end') return { kind: 'move', seat, move };
    return { kind: place === 0 ? 'pass' : 'end', seat };
  });
  return drawsBeforePlay(view.rules) ? [...drawing, ...playing] : [...playing, ...drawing];
}

/** The deal so far, one list for each turn, the turn that is going on included. */
export function eventsByTurn(view: SeatView): TableEvent[][] {
  const current: Turn[] = view.turn === null ? [] : [turnSoFar(view, view.turn)];
  return [...view.turns, ...current].map((turn, index) => eventsOfTurn(view, turn, index));
}

/** What others have done since this seat's last turn. A watcher gets the last round. */
export function eventsSinceMyTurn(view: SeatView): TableEvent[] {
  const mine = view.turns.findLastIndex((turn) => turn.seat === view.seat);
  const first = view.seat === null ? Math.max(0, view.turns.length - view.handSizes.length + 1) : mine + 1;
  return eventsByTurn(view)
    .slice(first)
    .flat()
    .filter((event) => event.seat !== view.seat);
}

/** What happened between two views. Animation, sound and speech all follow from this. */
export function eventsBetween(before: SeatView | null, after: SeatView): TableEvent[] {
  const events = eventsByTurn(after).flat();
  if (before === null || dealKey(before) !== dealKey(after)) {
    const justDealt = after.turns.length + after.moves.length === 0;
    return justDealt ? [{ kind: 'deal', seat: dealerOf(after) }, ...events] : [];
  }
  const known = eventsByTurn(before).flat();
  const firstChange = known.findIndex((event, index) => JSON.stringify(event) !== JSON.stringify(events[index]));
  if (firstChange < 0) return events.slice(known.length);
  return [{ kind: 'undo', seat: known[firstChange].seat }, ...events.slice(firstChange)];
}
