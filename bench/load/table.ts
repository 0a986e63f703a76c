import { io, type Socket } from 'socket.io-client';
import { casual } from '../../src/bots/casual.ts';
import type { ClientEvents, Reply, ServerEvents } from '../../src/protocol/events.ts';
import type { Request } from '../../src/protocol/requests.ts';
import type { TableSnapshot } from '../../src/protocol/table.ts';
import { randomId, secureRandom } from '../../src/random/secure.ts';
import { printMove } from '../../src/record/notation.ts';
import type { SeatView } from '../../src/rules/view.ts';

const PATIENCE_MS = 30_000;

class Player {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  table!: TableSnapshot;
  #onTable = (): void => {};

  constructor(url: string, address: string) {
    const extraHeaders = { 'x-forwarded-for': address };
    this.socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, extraHeaders });
    this.socket.on('table', (table) => this.#see(table));
  }

  async send(request: Request): Promise<void> {
    const reply: Reply = await this.socket.timeout(PATIENCE_MS).emitWithAck('request', request);
    if (!reply.ok) throw new Error(`The server refused ${request.type}: ${reply.error.message}`);
    this.#see(reply.value.table);
  }

  /** Gives the time at which this player had the version. */
  reach(version: number): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('A move never reached the opponent')), PATIENCE_MS);
      this.#onTable = () => {
        if (this.table.version < version) return;
        clearTimeout(timer);
        resolve(performance.now());
      };
      this.#onTable();
    });
  }

  #see(table: TableSnapshot): void {
    if (!this.table || table.revision >= this.table.revision) this.table = table;
    this.#onTable();
  }
}

/** Two people who play random legal moves, deal after deal and match after match. */
export class BusyTable {
  readonly #players: readonly Player[];

  private constructor(players: Player[]) {
    this.#players = players;
  }

  /** With two servers, the two players are always on different ones. Each table is a household of its own. */
  static async open(urls: readonly string[], number: number, rules = 'classic'): Promise<BusyTable> {
    const address = `10.0.${number >> 8}.${number & 255}`;
    const [host, guest] = [0, 1].map((seat) => new Player(urls[(number + seat) % urls.length], address));
    await host.send({ type: 'create', token: randomId(), name: 'Ann', rules, seats: [null] });
    await guest.send({ type: 'open', code: host.table.code });
    await guest.send({ type: 'sit', token: randomId(), name: 'Bo' });
    await host.send({ type: 'start' });
    await guest.reach(host.table.version);
    return new BusyTable([host, guest]);
  }

  get snapshot(): TableSnapshot {
    return this.#players[0].table;
  }

  get view(): SeatView {
    return this.snapshot.view as SeatView;
  }

  /** Makes one move, and gives the time at which the opponent had it. */
  async move(): Promise<number> {
    const turn = this.view.turn as number;
    const [mover, opponent] = [this.#players[turn], this.#players[1 - turn]];
    const { version, view } = mover.table;
    const move = printMove(casual(view as SeatView, { random: secureRandom })[0]);
    const sent = mover.send({ type: 'move', version, id: randomId(), move });
    const [seen] = await Promise.all([opponent.reach(version + 1), sent]);
    if (this.view.result) {
      for (const player of this.#players) await player.send({ type: 'ready', version: version + 1 });
      await Promise.all(this.#players.map((player) => player.reach(version + 2)));
    }
    return seen;
  }

  close(): void {
    for (const { socket } of this.#players) socket.close();
  }
}
