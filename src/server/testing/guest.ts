import type { RoomReply, RoomSnapshot } from '../../protocol/room.ts';
import { randomId } from '../../random/secure.ts';
import { Client, eventually } from './client.ts';

/** Someone in a room, as the app behaves: it keeps the room open on one socket, and goes to tables on another. */
export class Guest {
  readonly url: string;
  readonly name: string;
  readonly line: Client;
  readonly person = randomId();
  token = randomId();
  room!: RoomSnapshot;
  isClosed = false;
  readonly #playedAt = new Set<string>();

  constructor(url: string, name: string) {
    this.url = url;
    this.name = name;
    this.line = new Client(url);
    const { socket } = this.line;
    socket.on('room', (room) => this.#see(room));
    socket.on('room-closed', () => (this.isClosed = true));
    socket.on('connect', () => {
      if (this.room?.you) void this.insist({ type: 'open-room', code: this.room.code, token: this.token });
    });
  }

  get id(): string {
    return this.room.you;
  }

  async send(request: object): Promise<RoomReply> {
    const reply = await this.line.socket.emitWithAck('request', request);
    if (reply.ok) this.#see(reply.value.room);
    return reply;
  }

  async outcome(request: object): Promise<string> {
    const reply = await this.send(request);
    return reply.ok ? 'ok' : reply.error.code;
  }

  /** Sends until there is a final answer. */
  insist(request: object): Promise<RoomReply> {
    return eventually(async () => {
      const { active, connected } = this.line.socket;
      const reply = connected && (await this.send(request).catch(() => null));
      return !active || (reply && !['unavailable', 'no-room-open'].includes(reply.error?.code) && reply);
    });
  }

  async must(request: object) {
    const reply = await this.insist(request);
    if (!reply.ok) throw new Error(`${request.type} was refused: ${JSON.stringify(reply)}`);
    return reply.value;
  }

  async join(code: string): Promise<this> {
    await this.must({ type: 'open-room', code });
    await this.must({ type: 'join-room', token: this.token, person: this.person, name: this.name });
    return this;
  }

  until(check: (room: RoomSnapshot) => unknown): Promise<unknown> {
    return eventually(() => check(this.room));
  }

  startRound(more = {}) {
    return this.must({ type: 'start-round', roundsStarted: this.room.roundsStarted, ...more });
  }

  /** Opens a table of the room; by default its own, once it has one. */
  async visit(code?: string): Promise<Client> {
    return new Client(this.url).open(code ?? (await this.until(({ yourTable }) => yourTable)), this.token);
  }

  /** Plays at its next table until the room says that it has none. Someone may go out before it gets there. */
  async playRound(): Promise<void> {
    const isFinishedOwn = ({ code, phase, seats }) =>
      phase === 'over' && !this.#playedAt.has(code) && seats.some(({ memberId }) => memberId === this.id);
    const code = await this.until(({ yourTable, tables }) => yourTable ?? tables.find(isFinishedOwn)?.code);
    this.#playedAt.add(code);
    const client = await this.visit(code);
    await client.play(({ view }) => view?.phase === 'match-over' || this.room.yourTable !== code);
    await this.until(({ yourTable }) => yourTable !== code);
    client.socket.close();
  }

  #see(room: RoomSnapshot): void {
    if (room.code !== this.room?.code || room.revision >= this.room.revision) this.room = room;
  }
}

/** A room of the first name's, which the others have joined, spread over these servers. Its hands are short. */
export async function roomOf(urls: string | string[], names: string[], rules = 'classic hand=3'): Promise<Guest[]> {
  const servers = [urls].flat();
  const guests = names.map((name, index) => new Guest(servers[index % servers.length], name));
  const [{ token, person, name }, ...others] = guests;
  const { room } = await guests[0].must({ type: 'create-room', token, person, name, roomName: 'Sunday cards', rules });
  for (const guest of others) await guest.join(room.code);
  await Promise.all(guests.map((guest) => guest.until(({ members }) => members.length === names.length)));
  return guests;
}

export function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `Cousin ${index + 1}`);
}
