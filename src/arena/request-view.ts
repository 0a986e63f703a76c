import { printMove } from '../record/notation.ts';
import { asHeld, type HandCard, isJoker } from '../rules/cards.ts';
import { orderedDeck, without } from '../rules/deck.ts';
import { recyclablePiles } from '../rules/draw.ts';
import { builds, checkMove, positionAfter } from '../rules/moves.ts';
import type { Rules } from '../rules/options.ts';
import { PILE_NAMES, type Piles } from '../rules/piles.ts';
import { explainRefusal } from '../rules/refusal.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { checkSetup, explainSetupProblem } from '../rules/setup.ts';
import { idleTurns, type Turn } from '../rules/state.ts';
import type { SeatView } from '../rules/view.ts';
import type { Request } from './request.ts';

type History = Pick<SeatView, 'turns' | 'drew' | 'recycledAfter'>;

function cardsOn(piles: Piles): HandCard[] {
  return PILE_NAMES.flatMap((name) => piles[name].map(asHeld));
}

function checkSeats({ rules, seat, hand, handSizes, scores }: Request): string | null {
  const players = handSizes.length;
  const setup = checkSetup(rules, players);
  if (setup) return `handSizes: ${explainSetupProblem(setup)}`;
  if (scores.length !== players) return `scores: there are ${scores.length} totals for ${players} players`;
  if (seat > players) return `seat: there is no seat ${seat} among ${players} players`;
  if (handSizes.includes(0)) return 'handSizes: a hand is empty, so the deal is over';
  if (rules.target > 0 && Math.max(...scores) >= rules.target) {
    return 'scores: a total has reached the target, so the match is over';
  }
  const size = handSizes[seat - 1];
  return size === hand.length ? null : `hand: it holds ${hand.length} cards, but handSizes says ${size}`;
}

function checkCards({ rules, hand, piles, seat, handSizes, stock }: Request): string | null {
  const deck = orderedDeck(rules);
  const seen = [...hand, ...cardsOn(piles)];
  const total = handSizes.reduce((sum, size) => sum + size, stock) - handSizes[seat - 1] + seen.length;
  const [extra] = without(seen.slice(0, deck.length + 1), deck);
  if (extra) return `The hand and the piles hold ${extra} more often than the deck does`;
  if (total !== deck.length) return `The hands, piles and stock add up to ${total} cards; the deck has ${deck.length}`;
  for (const name of PILE_NAMES) {
    const pile = piles[name];
    const misfit = pile.findIndex((card, index) => index > 0 && !builds(rules, name, card, pile[index - 1]));
    if (misfit > 0) return `piles.${name}: ${pile[misfit]} does not build on ${pile[misfit - 1]}`;
  }
  return null;
}

/** The table and the size of the stock, as the finished turns are played over again. */
class Retelling {
  recycledAfter: number | null = null;
  readonly turns: Turn[] = [];
  readonly handSizes: number[];
  stock: number;

  constructor(
    readonly rules: Rules,
    players: number,
    public piles: Piles,
  ) {
    this.handSizes = Array<number>(players).fill(rules.hand);
    this.stock = orderedDeck(rules).length - players * rules.hand - cardsOn(piles).length;
  }

  /** Draws for a seat if the rules draw at this moment, and returns how many cards that was. */
  draw(seat: number, moment: Rules['draw']): number {
    if (this.rules.draw !== moment) return 0;
    if (this.stock === 0) {
      for (const name of recyclablePiles(this)) {
        this.stock += this.piles[name].length;
        this.piles = { ...this.piles, [name]: [] };
        this.recycledAfter = this.turns.length;
      }
    }
    const drew = Math.min(this.stock, this.rules['draw-count']);
    this.stock -= drew;
    this.handSizes[seat] += drew;
    return drew;
  }

  /** Returns what is wrong with the turn, if anything. */
  play(seat: number, moves: Turn['moves']): string | null {
    if (moves.findIndex(({ kind }) => kind === 'end') !== moves.length - 1 || moves.length === 0) {
      return 'a finished turn has one "end", at its close';
    }
    const drewFirst = this.draw(seat, 'start');
    for (const move of moves) {
      if (move.kind === 'end') continue;
      const position = { rules: this.rules, piles: this.piles, hand: move.kind === 'card' ? [asHeld(move.card)] : [] };
      const refusal = checkMove(position, move);
      if (refusal) return `${printMove(move)} is illegal. ${explainRefusal(refusal)}`;
      this.piles = positionAfter(position, move).piles;
      this.handSizes[seat] -= position.hand.length;
      if (this.handSizes[seat] === 0) return `seat ${seat + 1} went out, so the deal is over`;
    }
    this.turns.push({ seat, moves, drew: drewFirst + this.draw(seat, 'end') });
    return idleTurns(this) < this.handSizes.length ? null : 'the deal ended here, in an impasse';
  }
}

/** Works out the draws, which a request leaves out, and checks that the turns lead to its table. */
function readHistory({ rules, seat, piles, opening, turns, stock, handSizes }: Request): Result<History, string> {
  const players = handSizes.length;
  const misdealt = PILE_NAMES.find((name) => opening[name].length > 1 || opening[name].some(isJoker));
  if (misdealt) return fail(`opening.${misdealt}: a pile is dealt with at most one card, and no joker`);
  const told = new Retelling(rules, players, opening);
  if (told.stock < 0) return fail('opening: the deck has too few cards for these piles');
  for (const [index, turn] of turns.entries()) {
    const due = (((seat - 1 - turns.length + index) % players) + players) % players;
    const problem = turn.seat === due + 1 ? told.play(due, turn.moves) : `it must have been seat ${due + 1}'s turn`;
    if (problem) return fail(`turns.${index}: ${problem}`);
  }
  const drew = told.draw(seat - 1, 'start');
  const differs = (field: string, expected: string): Result<History, string> =>
    fail(`${field}: the opening and the turns lead to ${expected}`);
  const odd = PILE_NAMES.find((name) => told.piles[name].join() !== piles[name].join());
  if (odd) return differs(`piles.${odd}`, told.piles[odd].join(' ') || 'an empty pile');
  if (told.stock !== stock) return differs('stock', `${told.stock}, not ${stock}`);
  if (told.handSizes.join() !== handSizes.join()) return differs('handSizes', told.handSizes.join(', '));
  return ok({ turns: told.turns, drew, recycledAfter: told.recycledAfter });
}

/** A request without turns may be any position, set up by hand. It is taken to follow a turn that was not idle. */
function assumedHistory({ rules, stock }: Request): History {
  return { turns: [], drew: rules.draw === 'start' && stock > 0 ? rules['draw-count'] : 0, recycledAfter: null };
}

/** The view that a request describes, or why no deal can be in that state. */
export function viewOfRequest(request: Request): Result<SeatView, string> {
  const problem = checkSeats(request) ?? checkCards(request);
  if (problem) return fail(problem);
  const history = request.turns.length > 0 ? readHistory(request) : ok(assumedHistory(request));
  if (!history.ok) return history;
  const seat = request.seat - 1;
  return ok({
    ...request,
    ...history.value,
    number: request.turns.at(0)?.seat ?? request.seat,
    phase: 'playing',
    turn: seat,
    seat,
    moves: [],
    drawn: [],
    result: null,
    winners: [],
  });
}
