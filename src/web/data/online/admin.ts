import * as v from 'valibot';
import type { AdminRoom, AdminRoomsAnswer, AdminTable, AdminTablesAnswer } from '../../../protocol/admin.ts';
import type { ErrorCode } from '../../../protocol/errors.ts';
import type { ClaimInfo } from '../../../protocol/table.ts';
import { randomId } from '../../../random/secure.ts';
import { ok, type Result } from '../../../rules/result.ts';
import { defineStore } from '../storage/store.ts';
import { ask } from './api.ts';
import { saveRoomKey } from './my-rooms.ts';
import { personKey, saveKey, tokenFor } from './my-tables.ts';

/** The key from the link that the server prints for whoever runs it. */
export const adminKey = defineStore<string>({
  name: 'online-admin',
  version: 1,
  schema: v.string(),
  empty: '',
  isExpendable: true,
});

export type AdminFailure = ErrorCode | 'offline';

function askAsAdmin<Answer>(route: string, body: object): Promise<Result<Answer, AdminFailure>> {
  return ask(`api/admin/${route}`, { ...body, key: adminKey.get() });
}

export async function listPlaces(): Promise<Result<AdminTablesAnswer & AdminRoomsAnswer, AdminFailure>> {
  const [tables, rooms] = await Promise.all([
    askAsAdmin<AdminTablesAnswer>('tables', {}),
    askAsAdmin<AdminRoomsAnswer>('rooms', {}),
  ]);
  if (!tables.ok) return tables;
  return rooms.ok ? ok({ ...tables.value, ...rooms.value }) : rooms;
}

export async function takeOwnMembership({ code }: AdminRoom, memberId: string): Promise<Result<unknown, AdminFailure>> {
  const token = randomId();
  const outcome = await askAsAdmin('member', { code, memberId, token });
  if (outcome.ok) saveRoomKey({ code, token });
  return outcome;
}

export async function takeOwnSeat({ code }: AdminTable, seatId: number): Promise<Result<unknown, AdminFailure>> {
  const token = tokenFor(code);
  const outcome = await askAsAdmin('seat', { code, seatId, token, person: personKey() });
  if (outcome.ok) saveKey({ code, token, match: 0 });
  return outcome;
}

export function answerClaim(
  place: AdminTable | AdminRoom,
  { id, word }: ClaimInfo,
  allow: boolean,
): Promise<Result<unknown, AdminFailure>> {
  return askAsAdmin('members' in place ? 'room-answer' : 'answer', { code: place.code, claimId: id, word, allow });
}
