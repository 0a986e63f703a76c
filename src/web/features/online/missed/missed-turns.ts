import type { MissedDeal } from '../../../../protocol/missed.ts';
import type { Assist } from '../../../../protocol/table.ts';
import type { TableCard } from '../../../../rules/cards.ts';

/** A turn, or the part of one that the server played. */
export interface MissedTurn {
  readonly index: number;
  readonly seat: number;
  readonly by: Assist['by'] | null;
  readonly cards: readonly TableCard[];
  readonly pilesMoved: number;
}

/** What others did, and what was done for this player. Their own moves are no news. */
export function missedTurns({ view, from, assists }: MissedDeal): MissedTurn[] {
  return view.turns.flatMap(({ seat, moves }, index) => {
    const helps = assists.filter(({ turn }) => turn === index);
    const isOwn = seat === view.seat;
    if (index < from || (isOwn && helps.length === 0)) return [];
    const told = moves.filter((_, place) => !isOwn || helps.some((help) => help.from <= place && place < help.to));
    const cards = told.flatMap((move) => (move.kind === 'card' ? [move.card] : []));
    const pilesMoved = told.filter(({ kind }) => kind === 'pile').length;
    return [{ index, seat, by: helps.at(-1)?.by ?? null, cards, pilesMoved }];
  });
}
