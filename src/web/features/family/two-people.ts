import type { Player } from '../../../record/players.ts';

/** The same seats, with people in the place of the first bots until there are two. */
export function withTwoPeople(seats: readonly Player[]): readonly Player[] {
  if (seats.filter(({ bot }) => !bot).length >= 2) return seats;
  const firstBot = seats.findIndex(({ bot }) => bot);
  return withTwoPeople(seats.with(firstBot, { name: '', bot: null }));
}
