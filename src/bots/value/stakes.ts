import { RANKS } from '../../rules/cards.ts';
import type { Rules } from '../../rules/options.ts';
import { cardValue, isSingleDeal, playsForChips } from '../../rules/scoring.ts';
import { MAX_PLAYERS } from '../../rules/setup.ts';
import type { Game } from '../compact/game.ts';

/** What a hand that loses a deal is usually worth. It also sets how far totals drift apart in a match. */
const USUAL_PENALTY: Partial<Record<Rules['scoring'], number>> = {
  cards: 5,
  courts: 6,
  pips: 20,
  'pips-king-10': 20,
  chips: 3,
};
const USUAL_CARDS_LEFT = 3;
/** A light, a usual and a heavy loss, as multiples of the usual penalty. */
export const LOSS_SIZES = [0.4, 1, 2.4];
const USUAL_POT_PER_PLAYER = 6;
/** Points count a little for their own sake, so that play stays sensible in a match that is all but decided. */
const WORTH_OF_MARGIN = 0.02;
const PAYOFF_LIMIT = 3;

function usualPenaltyOf(rules: Rules): number {
  const known = rules['card-values'] === 'none' && USUAL_PENALTY[rules.scoring];
  if (known) return known;
  const suit = RANKS.reduce((sum, rank) => sum + cardValue(rules, `${rank}S`), 0);
  return Math.round((USUAL_CARDS_LEFT * suit) / RANKS.length);
}

/**
 * What the ways a deal can end are worth to one seat. In a single deal the payoff is its share of the win. In a match
 * it is the chance to win the match from the new totals, scaled so that a usual loss pays 0 and a usual win 1.
 */
export class Stakes {
  isMatch = false;
  usualPenalty = 0;
  /** The other seat that stands best in the match. */
  rival = 0;
  private readonly penalties = new Float64Array(MAX_PLAYERS);
  private readonly totals = new Float64Array(MAX_PLAYERS);
  private seat = 0;
  private forChips = false;
  private loss = 0;
  private range = 1;

  constructor(private readonly game: Game) {}

  /** Must be called for each new deal and seat. */
  takeSeat(seat: number): void {
    const { rules, players, scores } = this.game;
    this.seat = seat;
    this.isMatch = !isSingleDeal(rules);
    this.forChips = playsForChips(rules);
    this.usualPenalty = usualPenaltyOf(rules);
    this.rival = (seat + 1) % players;
    for (let step = 2; step < players; step++) {
      const other = (seat + step) % players;
      if (this.forChips ? scores[other] > scores[this.rival] : scores[other] < scores[this.rival]) this.rival = other;
    }
    this.loss = 0;
    this.range = 1;
    if (!this.isMatch) return;
    let win = 0;
    for (const size of LOSS_SIZES) {
      const penalty = size * this.usualPenalty;
      const pot = (size * USUAL_POT_PER_PLAYER * players) / 2;
      this.suppose(seat, 0, penalty);
      win += this.worth(pot) / LOSS_SIZES.length;
      this.suppose(this.rival, penalty, penalty);
      this.loss += this.worth(pot) / LOSS_SIZES.length;
    }
    this.range = Math.max(win - this.loss, WORTH_OF_MARGIN);
  }

  /** The payoff if `winner` goes out (nobody, if -1), this seat holds `own` points and every other seat `others`. */
  payoffIf(winner: number, own: number, others: number): number {
    this.suppose(winner, own, others);
    return this.payoff();
  }

  /** The payoff if the deal ends with these penalties, by seat. */
  payoffOf(penalties: Float64Array): number {
    this.penalties.set(penalties);
    return this.payoff();
  }

  /** This seat's share of the deal that was last priced. */
  dealShare(): number {
    return shareOfLowest(this.penalties, this.game.players, this.seat);
  }

  /** A payoff as a chance to win what is being played. */
  chanceOf(payoff: number): number {
    return Math.max(0, Math.min(1, this.loss + payoff * this.range));
  }

  private suppose(winner: number, own: number, others: number): void {
    for (let seat = 0; seat < this.game.players; seat++) {
      this.penalties[seat] = seat === winner ? 0 : seat === this.seat ? own : others;
    }
  }

  private payoff(): number {
    if (!this.isMatch) return this.dealShare();
    const payoff = (this.worth(this.game.pot) - this.loss) / this.range;
    return Math.max(-PAYOFF_LIMIT, Math.min(PAYOFF_LIMIT, payoff));
  }

  private worth(pot: number): number {
    const { players, scores } = this.game;
    const { penalties, totals } = this;
    let prize = pot;
    for (let seat = 0; this.forChips && seat < players; seat++) {
      if (shareOfLowest(penalties, players, seat) === 0) prize += penalties[seat];
    }
    // Chips are negated, so that the lowest total is always the best.
    let margin = 0;
    for (let seat = 0; seat < players; seat++) {
      const added = this.forChips ? Math.floor(prize * shareOfLowest(penalties, players, seat)) : penalties[seat];
      totals[seat] = (this.forChips ? -1 : 1) * (scores[seat] + added);
      margin += (this.forChips ? -added : added) * (seat === this.seat ? -1 : 1 / (players - 1));
    }
    const swing = this.forChips ? USUAL_POT_PER_PLAYER * players : this.usualPenalty;
    return this.matchChance(swing) + (WORTH_OF_MARGIN * margin) / swing;
  }

  /** Between equal players the totals drift like random walks, for as long as the target and the last deal are away. */
  private matchChance(swing: number): number {
    const { players, rules, dealsLeft } = this.game;
    const { totals } = this;
    let furthest = 0;
    let mean = 0;
    for (let seat = 0; seat < players; seat++) {
      furthest = Math.max(furthest, Math.abs(totals[seat]));
      mean += Math.abs(totals[seat]) / players;
    }
    const target = rules.target > 0 ? rules.target : Number.POSITIVE_INFINITY;
    if (furthest >= target || dealsLeft <= 0) return shareOfLowest(totals, players, this.seat);
    const gainInDeal = (swing * (this.forChips ? 1 : players - 1)) / players;
    const distance = Math.min(target - (furthest + mean) / 2 + swing / 2, dealsLeft * gainInDeal);
    const drift = 0.8 * Math.sqrt(swing * distance);
    let odds = 0;
    for (let seat = 0; seat < players; seat++) odds += Math.exp((totals[this.seat] - totals[seat]) / drift);
    return 1 / odds;
  }
}

function shareOfLowest(values: Float64Array, count: number, seat: number): number {
  let equal = 0;
  for (let other = 0; other < count; other++) {
    if (values[other] < values[seat]) return 0;
    if (values[other] === values[seat]) equal++;
  }
  return 1 / equal;
}
