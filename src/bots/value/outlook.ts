import { MAX_PLAYERS } from '../../rules/setup.ts';
import { CardSet } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';
import { cautionOf } from './caution.ts';
import { Stakes } from './stakes.ts';
import { Threat } from './threat.ts';

/** Payoffs are remembered below this penalty, which only a family's own card values reach. */
const MAX_PENALTY = 400;

/** What the mover knows that its own moves do not change. Of the other hands it takes only their sizes and union. */
export class Outlook {
  readonly unseen = new CardSet();
  readonly stakes: Stakes;
  /** The next seat, and the one with the fewest cards among the rest. */
  readonly next = new Threat();
  readonly later = new Threat();
  /** By seat; see `cautionOf`. */
  readonly cautions = new Float64Array(MAX_PLAYERS);
  laterSeat = -1;
  unseenCount = 0;
  fewestCards = 0;
  /** What an unseen card is worth on average. */
  cardValue = 0;
  private readonly losses = new Float64Array(MAX_PENALTY);
  private readonly penalties = new Float64Array(MAX_PLAYERS);

  constructor(readonly game: Game) {
    this.stakes = new Stakes(game);
  }

  update(): void {
    const { game, unseen, cautions } = this;
    const { players, turn, hands } = game;
    unseen.copy(game.stock.cards);
    this.laterSeat = -1;
    this.fewestCards = hands[(turn + 1) % players].size;
    for (let step = 1; step < players; step++) {
      const seat = (turn + step) % players;
      unseen.addAll(hands[seat]);
      this.fewestCards = Math.min(this.fewestCards, hands[seat].size);
      if (step > 1 && (this.laterSeat < 0 || hands[seat].size < hands[this.laterSeat].size)) this.laterSeat = seat;
    }
    this.unseenCount = unseen.size;
    this.cardValue = game.values.of(unseen) / this.unseenCount;
    for (let seat = 0; seat < players; seat++) cautions[seat] = seat === turn ? 1 : cautionOf(game, seat, unseen);
    const nextSeat = (turn + 1) % players;
    this.next.guess(game, nextSeat, unseen, cautions[nextSeat]);
    if (this.laterSeat >= 0) this.later.guess(game, this.laterSeat, unseen, cautions[this.laterSeat]);
    this.stakes.takeSeat(turn);
    this.losses.fill(Number.NaN);
  }

  /** The payoff for being caught with this penalty. */
  lossWith(penalty: number): number {
    const { stakes, losses } = this;
    if (penalty >= MAX_PENALTY) return stakes.payoffIf(stakes.rival, penalty, stakes.usualPenalty);
    if (Number.isNaN(losses[penalty])) losses[penalty] = stakes.payoffIf(stakes.rival, penalty, stakes.usualPenalty);
    return losses[penalty];
  }

  /** The payoff if the deal ended now with this penalty, and the other hands were of average cards. */
  endingWith(penalty: number): number {
    const { players, turn, hands } = this.game;
    for (let seat = 0; seat < players; seat++) {
      this.penalties[seat] = seat === turn ? penalty : Math.round(hands[seat].size * this.cardValue);
    }
    return this.stakes.payoffOf(this.penalties);
  }
}
