import type { Seat } from '../../data/setup/setup-choice.ts';

/** `count` seats: new ones are like the last, and bots leave before people do. */
export function withSeatCount(seats: readonly Seat[], count = seats.length): readonly Seat[] {
  if (seats.length < count) return withSeatCount([...seats, { name: '', bot: seats[seats.length - 1].bot }], count);
  // Without a bot the index is -1, which is the last seat.
  return seats.length > count
    ? withSeatCount(
        seats.toSpliced(
          seats.findLastIndex(({ bot }) => bot),
          1,
        ),
        count,
      )
    : seats;
}
