import { checkSetup } from '../../rules/setup.ts';
import { positionOf } from './position.ts';
import { type Claim, type Latecomer, newPerson, type Table, withSeat } from './state.ts';

/** Whether the seats and the deck allow for one more player, after those who have been promised a seat. */
export function hasRoom({ seats, latecomers, rules }: Table): boolean {
  const taken = seats.filter(({ kind }) => kind !== 'open').length;
  const promised = latecomers.filter(({ seatId }) => seatId === null).length;
  return checkSetup(rules, taken + promised + 1) === null;
}

/** Seats someone new: where they asked, or else in the first open seat, or else in one more. */
export function withNewcomer(table: Table, claim: Claim): Table {
  const seatId = claim.seatId ?? table.seats.find(({ kind }) => kind === 'open')?.id;
  const person = newPerson(seatId ?? claim.id, claim, positionOf(table));
  return seatId === undefined ? { ...table, seats: [...table.seats, person] } : withSeat(table, person);
}

/** Seats those whose time has come. Between two deals of a match, that can only be in place of a bot. */
export function withLatecomersSeated(table: Table, before: 'deal' | 'match'): Table {
  const isDue = ({ when, seatId }: Latecomer): boolean =>
    before === 'match' || (when === 'next-deal' && seatId !== null);
  const latecomers = table.latecomers.filter((latecomer) => !isDue(latecomer));
  return table.latecomers.filter(isDue).reduce(withNewcomer, { ...table, latecomers });
}
