import type { RoomAnswer, RoomSnapshot } from '../../../protocol/room.ts';
import { randomId } from '../../../random/secure.ts';
import type { Result } from '../../../rules/result.ts';
import { retireSeat } from '../../data/online/collect-matches.ts';
import { forgetTable } from '../../data/online/known-tables.ts';
import { findRoom, forgetRoom, forgetRoomKey, keyToRoom, noteRoom, saveRoomKey } from '../../data/online/my-rooms.ts';
import { personKey, seatKeys } from '../../data/online/my-tables.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import { type Ask, openChannel, withoutRepeats } from './channel.ts';
import { followPresence } from './presence.ts';
import type { Request, RequestOf } from './requests.ts';
import { REQUEST_KEPT_MS } from './seat-request.ts';
import type { Connect, Failure, Refused } from './transport.ts';

export type RoomOutcome = Result<RoomAnswer, Refused>;

export interface RoomState {
  readonly room: RoomSnapshot | null;
  /** Whether this member may run the rounds now. */
  readonly mayRun: boolean;
  /** What holds things up just now. It is being retried. */
  readonly failure: Failure | null;
  /** Something that has happened, and that the user should know. */
  readonly notice: Failure | 'key-lost' | 'claim-refused' | null;
  /** Why the room can no longer be seen. */
  readonly gone: 'no-such-room' | 'removed' | null;
}

/** All that the screens of one room talk to. */
export interface RoomClient extends Observable<RoomState> {
  /** The room's code, or until that is known the code in its invitation. */
  readonly code: () => string;
  /** The table of a round that this page last came to. It is not sent there again, so that a player can see the room. */
  readonly arrival: { table: string | null };
  readonly ask: Ask<RoomAnswer>;
  readonly deliver: Ask<RoomAnswer>;
  /** Sends a request once, even if it is asked for again before the answer. A refusal becomes the notice. */
  readonly command: (request: Request) => Promise<RoomOutcome>;
  readonly join: (who: Pick<RequestOf<'join-room'>, 'name' | 'face'>) => Promise<RoomOutcome>;
  /** Asks to be a member who is not here. The request outlasts a reload and a lost connection. */
  readonly claim: (memberId: string) => void;
  readonly withdrawClaim: () => void;
  readonly dismissNotice: () => void;
  readonly close: () => void;
}

/** The keys to tables that the room no longer has would crowd out those to other tables. */
function retireClosedTables(code: string, open: readonly { readonly code: string }[]): void {
  for (const key of seatKeys.get()) {
    if (key.room !== code || open.some((table) => table.code === key.code)) continue;
    retireSeat(key);
    forgetTable(key.code);
  }
}

export function openRoom(address: string, connect: Connect, isDisplay = false): RoomClient {
  const state = observable<RoomState>({ room: null, mayRun: false, failure: null, notice: null, gone: null });
  const change = (part: Partial<RoomState>): void => state.set({ ...state.get(), ...part });
  const presence = followPresence();
  let code = findRoom(address)?.code ?? address;
  let runTimer: ReturnType<typeof setTimeout> | undefined;
  /** The server has this browser's claim, on the present connection. */
  let isClaiming = false;

  async function sendClaim(ask: Ask<RoomAnswer>, token: string, memberId: string): Promise<RoomOutcome> {
    const outcome = await ask({ type: 'claim-member', token, memberId });
    isClaiming = outcome.ok;
    if (outcome.ok || outcome.error.code === 'offline') return outcome;
    forgetRoomKey(code);
    change({ notice: outcome.error.code });
    return outcome;
  }

  async function askToOpen(ask: Ask<RoomAnswer>): Promise<RoomOutcome> {
    isClaiming = false;
    if (isDisplay) return ask({ type: 'open-room', code: address, display: true });
    const key = keyToRoom(code);
    const looking = presence.get();
    if (key) {
      const outcome = await ask({ type: 'open-room', code, token: key.token, looking });
      // To a token that is no member's, the code of a room whose link was changed names nothing.
      if (outcome.ok || !['wrong-token', 'no-such-room'].includes(outcome.error.code)) return outcome;
    }
    const link = address === code ? (findRoom(code)?.link ?? code) : address;
    const door = await ask({ type: 'open-room', code: link, looking });
    if (!door.ok) return door;
    code = door.value.room.code;
    // A member has come by an invitation that is newer than the one that they knew.
    if (!key) return keyToRoom(code) ? askToOpen(ask) : door;
    if (key.claim && Date.now() - key.claim.at < REQUEST_KEPT_MS) {
      const claimed = await sendClaim(ask, key.token, key.claim.memberId);
      return claimed.ok ? claimed : door;
    }
    forgetRoomKey(code);
    if (keyToRoom(code)) return askToOpen(ask);
    if (!key.isUntried) change({ notice: 'key-lost' });
    return door;
  }

  function noteMembership(before: RoomSnapshot | null, { link, name, tables }: RoomSnapshot): void {
    const key = keyToRoom(code);
    if (key?.isUntried) saveRoomKey({ code, token: key.token });
    if (!before?.you || before.link !== link || before.name !== name) noteRoom({ code, link, name });
    retireClosedTables(code, tables);
  }

  function receive({ room }: RoomAnswer): void {
    const before = state.get().room;
    if (room.you !== null) noteMembership(before, room);
    const isRefused = isClaiming && room.you === null && room.claims.length === 0;
    if (isRefused) forgetRoomKey(code);
    if (isRefused || room.you !== null) isClaiming = false;
    clearTimeout(runTimer);
    if (room.mayRunIn) runTimer = setTimeout(() => change({ mayRun: true }), room.mayRunIn);
    const notice = isRefused ? 'claim-refused' : room.you !== null && !before?.you ? null : state.get().notice;
    change({ room, mayRun: room.mayRunIn === 0, notice });
    // The membership has gone to another browser, or was given up in another tab.
    if (before?.you && room.you === null) channel.reopen();
  }

  function close(): void {
    clearTimeout(runTimer);
    presence.stop();
    channel.close();
  }

  function end(gone: NonNullable<RoomState['gone']>): void {
    close();
    // Otherwise the key is kept, as the server may only be on the wrong database.
    if (!isDisplay && (gone === 'removed' || state.get().room?.you)) {
      retireClosedTables(code, []);
      forgetRoom(code);
    }
    change({ gone });
  }

  const channel = openChannel<RoomAnswer>({
    connect,
    isLooking: presence.get,
    askToOpen,
    final: ['no-such-room', 'removed'],
    // Opening it again tells why it was closed.
    events: (take) => ({ room: (room) => take({ room }), 'room-closed': () => channel.reopen() }),
    revisionOf: ({ room }) => room.revision,
    onAnswer: receive,
    onFailure: (failure) => change({ failure }),
    onRefused: (refusal) => end(refusal.code === 'removed' ? 'removed' : 'no-such-room'),
  });

  if (!isDisplay) presence.subscribe(() => channel.ask({ type: 'room-attention', looking: presence.get() }));

  async function send(request: Request): Promise<RoomOutcome> {
    const outcome = await channel.ask(request);
    // The channel itself tells of a lost connection, and of its return.
    change({ notice: outcome.ok || outcome.error.code === 'offline' ? null : outcome.error.code });
    return outcome;
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    code: () => code,
    arrival: { table: null },
    ask: channel.ask,
    deliver: channel.deliver,
    command: withoutRepeats(send),
    join(who): Promise<RoomOutcome> {
      // The token is stored first, so that a lost answer cannot lose the membership.
      const token = keyToRoom(code)?.token ?? randomId();
      saveRoomKey({ code, token, isUntried: true });
      return channel.ask({ type: 'join-room', token, person: personKey(), ...who });
    },
    claim(memberId): void {
      const token = keyToRoom(code)?.token ?? randomId();
      saveRoomKey({ code, token, isUntried: true, claim: { memberId, at: Date.now() } });
      change({ notice: null });
      void sendClaim(channel.ask, token, memberId);
    },
    withdrawClaim(): void {
      forgetRoomKey(code);
      channel.reopen();
    },
    dismissNotice: () => change({ notice: null }),
    close,
  };
}
