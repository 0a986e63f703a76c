import type { Request, RequestOf } from '../../protocol/requests.ts';
import { ok } from '../../rules/result.ts';
import { answerClaim, claim, rename, sit } from './joining.ts';
import { afterMatch, play, ready, start } from './play.ts';
import { addSeat, configure, moveSeat, removeSeat, setSeat } from './seating.ts';
import { type Outcome, personWith, refuse, seatWithId, type Table } from './state.ts';

/** A request that changes a table that exists. */
export type Command = Exclude<Request, RequestOf<'create' | 'open' | 'record' | 'react'>>;
type HostCommand = Exclude<Command, RequestOf<'sit' | 'claim' | 'move' | 'undo' | 'ready' | 'rename' | 'leave'>>;

function applyAsHost(table: Table, command: HostCommand, now: number): Outcome {
  switch (command.type) {
    case 'configure':
      return configure(table, command, now);
    case 'add-seat':
      return addSeat(table, command.bot);
    case 'set-seat':
      return command.seatId === table.hostId ? refuse('own-seat') : setSeat(table, command.seatId, command.bot);
    case 'remove-seat':
      return command.seatId === table.hostId ? refuse('own-seat') : removeSeat(table, command.seatId);
    case 'move-seat':
      return moveSeat(table, command.seatId, command.to);
    case 'make-host':
      if (seatWithId(table, command.seatId)?.kind !== 'person') return refuse('no-such-seat');
      return ok({ ...table, ownerId: command.seatId, hostId: command.seatId });
    case 'answer-claim':
      return answerClaim(table, command);
    case 'start':
      return start(table, now);
    case 'rematch':
    case 'reopen':
      return afterMatch(table, command.type, now);
  }
}

/** What a command from the holder of `key` does to the table. */
export function applyCommand(table: Table, key: string, command: Command, now: number): Outcome {
  if (command.type === 'sit') return sit(table, key, command.name);
  if (command.type === 'claim') return claim(table, key, command);
  const person = personWith(table, key);
  if (!person) return refuse('not-seated');
  switch (command.type) {
    case 'move':
    case 'undo':
      return play(table, person, command, now);
    case 'ready':
      return ready(table, person, command.version, now);
    case 'rename':
      return rename(table, person, command.name);
    case 'leave':
      return setSeat(table, person.id, null);
    default:
      return person.id === table.hostId ? applyAsHost(table, command, now) : refuse('not-host');
  }
}
