import type { SeatInfo, TableSnapshot } from '../../../protocol/table.ts';
import type { Player } from '../../../record/players.ts';

export function playerIn(seat: SeatInfo): Player {
  return { name: seat.kind === 'open' ? '' : seat.name, bot: seat.kind === 'bot' ? seat.level : null };
}

export function facesAt({ seats }: TableSnapshot): (string | null)[] {
  return seats.map((seat) => (seat.kind === 'person' && seat.face) || null);
}
