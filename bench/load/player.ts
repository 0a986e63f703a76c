import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Request } from '../../src/protocol/requests.ts';
import type { TableSnapshot } from '../../src/protocol/table.ts';
import type { SeatView } from '../../src/rules/view.ts';

const PING = '2';
const PONG = '3';
const HAND = /"hand":\[.*?\]/;
const PILES = /"piles":\{.*?\}/;

/**
 * A client that speaks Socket.IO's frames over a bare WebSocket, and parses only what it is asked for. The
 * generator shares the server's cores, and the real client costs about as much as the server does.
 */
export class Player {
  readonly #socket: WebSocket;
  /** The latest frame with a snapshot, from its JSON on. */
  #json = '';
  #version = -1;
  #onReply = (): void => {};
  #onVersion = (): void => {};

  private constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  static async connect(url: string, address: string): Promise<Player> {
    const headers = { 'x-forwarded-for': address };
    const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, { headers });
    await once(socket, 'message');
    socket.send('40');
    await once(socket, 'message');
    const player = new Player(socket);
    socket.on('message', (bytes) => {
      const frame = String(bytes);
      if (frame === PING) socket.send(PONG);
      else player.#receive(frame);
    });
    socket.on('close', () => {
      throw new Error('The server dropped a connection');
    });
    return player;
  }

  get table(): TableSnapshot {
    const [first, second] = JSON.parse(this.#json);
    return second ?? first.value.table;
  }

  get version(): number {
    return this.#version;
  }

  /** The part of the view that decides which moves are legal. */
  get cards(): Pick<SeatView, 'hand' | 'piles'> {
    return JSON.parse(`{${HAND.exec(this.#json)?.[0]},${PILES.exec(this.#json)?.[0]}}`);
  }

  get isDealOver(): boolean {
    return this.#json.includes('"result":{');
  }

  get turn(): number {
    return Number(/"turn":(\d)/.exec(this.#json)?.[1]);
  }

  /** One request at a time. */
  send(request: Request): Promise<void> {
    this.#socket.send(`420${JSON.stringify(['request', request])}`);
    return new Promise((resolve) => {
      this.#onReply = resolve;
    });
  }

  /** Gives the time at which this player had the version. */
  reach(version: number): Promise<number> {
    return new Promise((resolve) => {
      this.#onVersion = () => this.#version >= version && resolve(performance.now());
      this.#onVersion();
    });
  }

  close(): void {
    this.#socket.removeAllListeners('close').terminate();
  }

  #receive(frame: string): void {
    const isReply = frame.startsWith('430[{"ok":true');
    if (!isReply && !frame.startsWith('42["table"')) throw new Error(`The server answered ${frame}`);
    this.#json = frame.slice(frame.indexOf('['));
    this.#version = Number(/"version":(\d+)/.exec(frame)?.[1]);
    if (isReply) this.#onReply();
    this.#onVersion();
  }
}
