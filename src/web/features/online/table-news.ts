import type { SeatInfo, TableSnapshot } from '../../../protocol/table.ts';
import type { Catalog } from '../../shared/text/en/index.ts';
import { nameOf } from './common/table-context.ts';

type Words = Catalog['online']['news'];

function seatNews(say: Words, was: SeatInfo | undefined, seat: SeatInfo): string | null {
  if (seat.kind !== 'person') {
    if (was?.kind === 'person') return say.left(was.name);
    return seat.kind === 'bot' && was?.kind !== 'bot' ? say.sat(seat.name) : null;
  }
  if (was?.kind !== 'person') return say.sat(seat.name);
  if (was.away !== seat.away) return seat.away ? say.away(seat.name) : say.back(seat.name);
  return seat.standIn && !was.standIn ? say.standIn(seat.name) : null;
}

/** Who came, went or became the host between two snapshots, in sentences. */
export function tableNews(say: Words, before: TableSnapshot, after: TableSnapshot): string[] {
  const earlier = (id: number): SeatInfo | undefined => before.seats.find((seat) => seat.id === id);
  const news = after.seats.map((seat, place) => (place === after.you ? null : seatNews(say, earlier(seat.id), seat)));
  const host = after.seats[after.host];
  if (host?.id !== before.seats[before.host]?.id) {
    news.push(after.host === after.you ? say.youHost : say.host(nameOf(host)));
  }
  return news.filter((sentence) => sentence !== null);
}
