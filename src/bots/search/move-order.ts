import { BOARD_SIZE, type Board, WHOLE_PILE } from '../compact/board.ts';
import type { CardSet } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';
import { MAX_MOVES, type MoveList } from '../compact/moves.ts';
import { Shape } from '../compact/shape.ts';
import { SIDE_VALUE, Standoff } from '../value/standoff.ts';

/** Stands in a list of moves for the end of the turn. */
export const END_TURN = -1;

const NO_DRAWS = new Float64Array(32);
/** Of equal choices, a pile move is most often the right one, and after it the end of the turn. */
const HEAD_START = { pile: 1, end: 0.5 };

/** Sorts the choices in an open ending by the lead that each would give, so that alpha-beta meets the best one early. */
export class MoveOrder {
  private readonly standoff = new Standoff();
  private readonly shape = new Shape();
  private readonly saved = new Int32Array(BOARD_SIZE);
  private readonly leads = new Float64Array(MAX_MOVES);

  /** `waiting` is always the hand of the seat that is not to move. */
  begin(game: Game, waiting: CardSet): void {
    this.standoff.update(game, waiting, NO_DRAWS);
  }

  sort(board: Board, { moves, count }: MoveList): void {
    const { leads, saved } = this;
    board.save(saved, 0);
    for (let index = 0; index < count && count > 1; index++) {
      const move = moves[index];
      const lead = this.leadAfter(board, move);
      board.restore(saved, 0);
      let at = index;
      for (; at > 0 && leads[at - 1] < lead; at--) {
        leads[at] = leads[at - 1];
        moves[at] = moves[at - 1];
      }
      leads[at] = lead;
      moves[at] = move;
    }
  }

  private leadAfter(board: Board, move: number): number {
    const { standoff, shape } = this;
    const ends = move === END_TURN;
    if (!ends) board.play(move);
    shape.measure(board);
    const lead = standoff.lead(board.hand, shape, SIDE_VALUE, ends ? 1 : 0);
    if (ends) return lead + HEAD_START.end;
    // `lead` gives a free side to the opponent, but a mover that goes on fills it.
    return lead + 2 * SIDE_VALUE * shape.freeSides + (move & WHOLE_PILE ? HEAD_START.pile : 0);
  }
}
