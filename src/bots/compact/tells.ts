import { type Board, SOURCE, WHOLE_PILE } from './board.ts';
import { KINGS } from './cards.ts';
import { Shape } from './shape.ts';

const shape = new Shape();

/** The part of a `Shape` that rests on the piles alone. */
export type Openings = Pick<Shape, 'wanted' | 'wantedTwice' | 'bottoms' | 'bottomsTwice' | 'freeSides' | 'places'>;

/** What a seat's play in this deal has shown to the whole table. */
export class Tells implements Openings {
  /** Classes that it could have played when it last ended a turn, had it held them. */
  declined = 0;
  /** The same for its turns before that. */
  declinedEarlier = 0;
  turns = 0;
  /** Turns that proved that it does not play all it can. */
  heldBack = 0;
  /** Turns in a row in which it played no card. */
  quietTurns = 0;
  /** Cards played in all, and those of them that it had declined the turn before. */
  cards = 0;
  lateCards = 0;
  /** Classes that it played in its last turn, and in those before. */
  laid = 0;
  laidEarlier = 0;
  /** The table that it left, on which it could not go out. */
  wanted = 0;
  wantedTwice = 0;
  bottoms = 0;
  bottomsTwice = 0;
  freeSides = 0;
  places = 0;
  private laying = 0;
  private played = 0;
  private playedLate = 0;

  reset(): void {
    this.declined = 0;
    this.declinedEarlier = 0;
    this.turns = 0;
    this.heldBack = 0;
    this.quietTurns = 0;
    this.cards = 0;
    this.lateCards = 0;
    this.laid = 0;
    this.laidEarlier = 0;
    this.wanted = 0;
    this.wantedTwice = 0;
    this.bottoms = 0;
    this.bottomsTwice = 0;
    this.freeSides = 0;
    this.places = 0;
    this.laying = 0;
    this.played = 0;
    this.playedLate = 0;
  }

  noteMove(move: number): void {
    if (move & WHOLE_PILE) return;
    this.played++;
    this.laying |= 1 << (move >> SOURCE);
    this.playedLate += (this.declined >> (move >> SOURCE)) & 1;
  }

  noteEnd(board: Board, drawCount: number): void {
    shape.measure(board);
    // `Shape` leaves out some piles by the hand under suit corners, and a tell may rest on nothing hidden.
    const leftPileMove = !board.suitCorners && (shape.wanted & shape.bottoms) !== 0;
    if (shape.freeSides > 0 || leftPileMove || this.playedLate > drawCount) this.heldBack++;
    this.declinedEarlier |= this.declined;
    this.declined = shape.wanted | (shape.freeCorners > 0 ? KINGS : 0);
    this.quietTurns = this.played > 0 ? 0 : this.quietTurns + 1;
    this.turns++;
    this.cards += this.played;
    this.lateCards += this.playedLate;
    this.laidEarlier |= this.laid;
    this.laid = this.laying;
    this.laying = 0;
    this.played = 0;
    this.playedLate = 0;
    this.noteOpenings(board);
  }

  private noteOpenings({ suitCorners }: Board): void {
    this.wanted = shape.wanted;
    this.wantedTwice = shape.wantedTwice;
    this.bottoms = suitCorners ? 0 : shape.bottoms;
    this.bottomsTwice = suitCorners ? 0 : shape.bottomsTwice;
    this.freeSides = shape.freeSides;
    this.places = shape.places;
  }
}
