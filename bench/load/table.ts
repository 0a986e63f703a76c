import { randomUUID } from 'node:crypto';
import type { TableSnapshot } from '../../src/protocol/table.ts';
import { randomId } from '../../src/random/secure.ts';
import { printMove } from '../../src/record/notation.ts';
import { cardMoves, END, pileMoves } from '../../src/rules/moves.ts';
import type { Rules } from '../../src/rules/options.ts';
import type { SeatView } from '../../src/rules/view.ts';
import { Player } from './player.ts';

/** Two people who play random legal moves until none is left, deal after deal and match after match. */
export class BusyTable {
  readonly #players: readonly Player[];
  readonly #rules: Rules;

  private constructor(players: Player[]) {
    this.#players = players;
    this.#rules = this.snapshot.rules;
  }

  /** With two servers, the two players are always on different ones. Each table is a household of its own. */
  static async open(urls: readonly string[], number: number, rules = 'classic'): Promise<BusyTable> {
    const address = `10.0.${number >> 8}.${number & 255}`;
    const [host, guest] = await Promise.all(
      [0, 1].map((seat) => Player.connect(urls[(number + seat) % urls.length], address)),
    );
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
    const turn = this.#players[0].turn as number;
    const [mover, opponent] = [this.#players[turn], this.#players[1 - turn]];
    const { version, cards } = mover;
    const position = { rules: this.#rules, hand: cards.hand, piles: cards.piles };
    const moves = [...cardMoves(position), ...pileMoves(position)];
    const move = printMove(moves[Math.floor(Math.random() * moves.length)] ?? END);
    const sent = mover.send({ type: 'move', version, id: randomUUID().replaceAll('-', ''), move });
    const [seen] = await Promise.all([opponent.reach(version + 1), sent]);
    if (mover.turn === null) {
      for (const player of this.#players) await player.send({ type: 'ready', version: version + 1 });
      await Promise.all(this.#players.map((player) => player.reach(version + 2)));
    }
    return seen;
  }

  close(): void {
    for (const player of this.#players) player.close();
  }
}
