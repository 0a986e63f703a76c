import { type AdminAnswer, type AdminMember, type AdminRoomsAnswer, MAX_ADMIN_TABLES } from '../../protocol/admin.ts';
import type { RoomLookup } from '../../protocol/requests.ts';
import type { RoomsAnswer } from '../../protocol/room.ts';
import { ok } from '../../rules/result.ts';
import type { Services } from '../live/services.ts';
import { admitAdmin, answerMemberClaim } from '../room/members.ts';
import { adminViewOfRoom, roomSummaryOf } from '../room/snapshot.ts';
import { isDeleted } from '../room/state.ts';
import { keyOf } from '../table/key.ts';
import type { Answered } from './errors.ts';

// The routes about rooms. They take a room's own code, and not a link that has replaced it.

export async function lookUpRooms({ rooms }: Services, lookup: RoomLookup): Answered<RoomsAnswer> {
  const summaries = lookup.rooms.map(async ({ code, token }) => {
    const room = await rooms.find(code);
    return room && roomSummaryOf(room, keyOf(token));
  });
  return ok({ rooms: await Promise.all(summaries) });
}

export async function latestRooms({ store }: Services): Answered<AdminRoomsAnswer> {
  const rooms = await store.rooms.latest(MAX_ADMIN_TABLES);
  return ok({ rooms: rooms.filter((room) => !isDeleted(room)).map(adminViewOfRoom) });
}

export async function becomeMember({ rooms }: Services, { code, token, memberId }: AdminMember): Answered {
  const outcome = await rooms.update(code, (room) => admitAdmin(room, keyOf(token), memberId));
  return outcome.ok ? ok({}) : outcome;
}

export async function answerRoomClaim({ rooms }: Services, request: AdminAnswer): Answered {
  const outcome = await rooms.update(request.code, (room) => answerMemberClaim(room, request, null));
  return outcome.ok ? ok({}) : outcome;
}
