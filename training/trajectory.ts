import type { Game } from '../src/bots/compact/game.ts';
import { Stakes } from '../src/bots/value/stakes.ts';
import { MAX_PLAYERS } from '../src/rules/setup.ts';
import type { ReplayBuffer } from './replay-buffer.ts';

/** How much of a turn's target comes from what followed the next turn, rather than from the next turn's own value. */
const LAMBDA = 0.5;

interface Step {
  readonly seat: number;
  readonly example: number;
  /** The values of the best turn, whether or not it was the one played. */
  readonly dealChance: number;
  readonly payoff: number;
  readonly explored: boolean;
  /** The luck of the draws up to the seat's next step; see `luckOfDraw`. */
  ownLuck: number;
  othersLuck: number;
  /** What the others gave away in that time by exploring, which a real opponent would not. */
  gifts: number;
}

/** What gifts and lucky draws added to a value: going out lifts it to about 1, and being caught drops it to about 0. */
function windfall({ ownLuck, othersLuck, gifts }: Step, value: number): number {
  return gifts + ownLuck * (1 - value) - othersLuck * value;
}

/** The learner's turns in one deal, which get their targets by TD(λ) when it ends. */
export class Trajectory {
  private readonly steps: Step[][] = Array.from({ length: MAX_PLAYERS }, () => []);
  private readonly penalties = new Float64Array(MAX_PLAYERS);
  private readonly stakes: Stakes;

  constructor(private readonly game: Game) {
    this.stakes = new Stakes(game);
  }

  add(step: Step): void {
    this.steps[step.seat].push(step);
  }

  /** Notes the luck of the mover's draw. */
  noteLuck(luck: number): void {
    for (let seat = 0; luck !== 0 && seat < this.game.players; seat++) {
      const step = this.steps[seat].at(-1);
      if (step) step[seat === this.game.turn ? 'ownLuck' : 'othersLuck'] += luck;
    }
  }

  /** Notes that the mover gave up this much payoff to explore. */
  noteGift(loss: number): void {
    const { players, turn } = this.game;
    for (let seat = 0; loss > 0 && seat < players; seat++) {
      const step = this.steps[seat].at(-1);
      if (step && seat !== turn) step.gifts += loss / (players - 1);
    }
  }

  /** Works from each seat's last turn back, and leaves the trajectory empty. */
  writeTargets(buffer: ReplayBuffer): void {
    const { game, stakes, penalties } = this;
    game.countPenalties(penalties);
    for (let seat = 0; seat < game.players; seat++) {
      stakes.takeSeat(seat);
      let payoff = stakes.payoffOf(penalties);
      let dealShare = stakes.dealShare();
      for (const step of this.steps[seat].splice(0).reverse()) {
        dealShare -= windfall(step, step.dealChance);
        payoff -= windfall(step, step.payoff);
        buffer.dealShares[step.example] = dealShare;
        buffer.payoffs[step.example] = stakes.isMatch ? payoff : Number.NaN;
        const lambda = step.explored ? 0 : LAMBDA;
        dealShare = lambda * dealShare + (1 - lambda) * step.dealChance;
        payoff = lambda * payoff + (1 - lambda) * step.payoff;
      }
    }
  }
}
