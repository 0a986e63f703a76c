import { KING } from '../../rules/cards.ts';
import { type Board, FIRST_CORNER, PILE_COUNT, TOP } from '../compact/board.ts';
import { CARD, CLASS, HIGH_HALF, LADDER, RANK } from '../compact/cards.ts';

const SIDES = 0;
const CORNERS = 1;
type Area = typeof SIDES | typeof CORNERS;

/** A pile, or a card from the hand. */
interface Piece {
  readonly bottom: number;
  readonly top: number;
  /** Where it lies now; null in the hand. */
  readonly area: Area | null;
}

/** At each rank, a run can ask for one of two classes among the sides, or one of four cards in the corners. */
const WANTS_A_RANK = 6;
/** Two cards and two jokers can ask for the same class. */
const WANT_COUNTS = 5;

function wantFor(code: number, area: Area): number {
  return (code & RANK) * WANTS_A_RANK + (area === SIDES ? (code & CLASS) >> 4 : 2 + (code >> 4));
}

/** The card that lies `ranks` higher in the same run. */
function along(code: number, ranks: 1 | -1, area: Area): number {
  return (area === SIDES ? code : code ^ LADDER) + ranks;
}

/** From the highest down, and within a rank the piles first. */
function piecesOf({ hand, piles }: Board): Piece[] {
  const pieces: Piece[] = [];
  for (let index = 0; index < PILE_COUNT; index++) {
    const pile = piles[index];
    if (pile !== 0)
      pieces.push({ bottom: pile & CARD, top: pile >> TOP, area: index < FIRST_CORNER ? SIDES : CORNERS });
  }
  for (let code = 1; code < 2 * HIGH_HALF; code++) {
    if (hand.has(code)) pieces.push({ bottom: code, top: code, area: null });
  }
  return pieces.sort((one, other) => (other.bottom & RANK) - (one.bottom & RANK));
}

/**
 * With corners that take any card and build by suit, every single card can join either kind of run, which a count of
 * gaps cannot follow. This shares the cards out, from the highest down, into four runs by color and four by suit.
 * It ignores the order of the moves, so a hand that fits may still not go out; one that does not fit cannot.
 */
export class MixedRuns {
  private readonly wants = new Int8Array((KING + 3) * WANTS_A_RANK);
  private readonly places = [FIRST_CORNER, PILE_COUNT - FIRST_CORNER];
  private readonly deadEnds = new Set<number>();
  private pieces: readonly Piece[] = [];
  private jokers = 0;
  private kingPilesMove = true;
  /** How many pieces it has tried to place, for a caller that keeps a budget. */
  work = 0;

  fit(board: Board): boolean {
    this.pieces = piecesOf(board);
    this.jokers = board.hand.jokers;
    this.kingPilesMove = board.kingPilesMove;
    this.deadEnds.clear();
    return this.fitFrom(0);
  }

  private fitFrom(index: number): boolean {
    const { pieces } = this;
    if (index === pieces.length) return true;
    this.work++;
    const rank = pieces[index].bottom & RANK;
    if (index > 0 && rank !== (pieces[index - 1].bottom & RANK)) {
      const state = this.stateAt(rank);
      if (this.deadEnds.has(state)) return false;
      this.deadEnds.add(state);
    }
    return this.fitInto(SIDES, index) || this.fitInto(CORNERS, index);
  }

  private fitInto(area: Area, index: number): boolean {
    const { bottom, top, area: from } = this.pieces[index];
    const crosses = from !== null && from !== area;
    if (crosses && bottom !== top) return false;
    const mayLead = !crosses || (area === CORNERS && (bottom & RANK) === KING && this.kingPilesMove);
    const next = wantFor(along(top, -1, area), area);
    this.wants[next]++;
    const fits = this.rest(bottom, area, mayLead, index);
    this.wants[next]--;
    return fits;
  }

  /** Rests a card on a run's end, in a place of its own or on a joker, and goes on with the pieces after `index`. */
  private rest(code: number, area: Area, mayLead: boolean, index: number): boolean {
    const want = wantFor(code, area);
    if (this.wants[want] > 0) {
      this.wants[want]--;
      const fits = this.fitFrom(index + 1);
      this.wants[want]++;
      // A pile may have to leave this end to a later pile that cannot lead a run.
      if (fits || this.pieces[index].area === null) return fits;
    }
    if (mayLead && this.places[area] > 0) {
      this.places[area]--;
      const fits = this.fitFrom(index + 1);
      this.places[area]++;
      if (fits) return true;
    }
    if (this.jokers === 0 || (code & RANK) === KING) return false;
    this.jokers--;
    const fits = this.rest(along(code, 1, area), area, true, index);
    this.jokers++;
    return fits;
  }

  /** All that matters to the pieces of this rank and below. Each joker reaches one rank higher. */
  private stateAt(rank: number): number {
    let state = 0;
    for (let want = rank * WANTS_A_RANK; want < (rank + this.jokers + 1) * WANTS_A_RANK; want++) {
      state = state * WANT_COUNTS + this.wants[want];
    }
    return (((state * 3 + this.jokers) * 5 + this.places[SIDES]) * 5 + this.places[CORNERS]) * (KING + 1) + rank;
  }
}
