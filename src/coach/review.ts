import type { RatedTurn } from '../bots/judge.ts';
import type { Player } from '../record/players.ts';
import type { Move } from '../rules/moves.ts';
import { handValue } from '../rules/scoring.ts';
import type { Deal } from '../rules/state.ts';
import { previewMove, type SeatView, viewOf } from '../rules/view.ts';
import { assumedOpponents, type Opponents, parChance, winningChance } from './chance.ts';
import { type Coach, expertTurn } from './coach.ts';
import { explainTurn, type Step } from './reasons.ts';
import { turnStarts } from './timeline.ts';

/** One way to play a turn, and where it leaves the player. */
export interface Line {
  readonly moves: readonly Move[];
  /** The chance to win the deal. */
  readonly chance: number;
  /** The value of the cards kept. */
  readonly held: number;
}

export interface TurnReview {
  /** The turn's place among everybody's turns of the deal, from 0. */
  readonly index: number;
  readonly played: Line;
  /** The expert's turn, or the one played if that is as good. */
  readonly best: Line;
  /** The winning chance given away. */
  readonly cost: number;
  readonly missedOut: boolean;
}

/** A turn worth another look, with the reasons for the better one. */
export interface Lesson extends TurnReview {
  readonly steps: readonly Step[];
}

/** Where the result came from: the four parts add up to `result`. */
export interface Ledger {
  /** The expert's chance against these opponents before any card is dealt. */
  readonly par: number;
  /** What the cards on view at the first turn added to it. */
  readonly dealt: number;
  /** What the later draws, the hidden cards and the others' play added. */
  readonly drawn: number;
  /** What the player's own turns added: never more than 0. */
  readonly play: number;
  /** 1 for a win, 0 for a loss, a share for a shared win; in an unfinished deal, the latest chance. */
  readonly result: number;
}

export interface DealReview {
  readonly opponents: Opponents;
  readonly turns: readonly TurnReview[];
  /** The few turns that cost the most, the worst first, apart from those in `missedOuts`. */
  readonly costliest: readonly Lesson[];
  readonly missedOuts: readonly Lesson[];
  readonly ledger: Ledger;
}

const MOST_LESSONS = 3;
/** Smaller differences are within the judge's own error. */
const NOTABLE_COST = 0.02;
const NOTABLE_MATCH_COST = 0.01;

/** The seat's share of the win; null until the deal is over. */
export function shareOfWin({ result }: Deal, seat: number): number | null {
  return result && Number(result.winners.includes(seat)) / result.winners.length;
}

interface JudgedTurn {
  readonly view: SeatView;
  readonly turn: TurnReview;
  /** The loss in what is being played for. In a match, a turn may keep the deal's chance and yet risk the match. */
  readonly loss: number;
}

function judgeTurn(coach: Coach, opponents: Opponents, view: SeatView, moves: readonly Move[]): JudgedTurn {
  const lineOf = (rated: RatedTurn): Line => ({
    moves: rated.moves,
    chance: winningChance(view, opponents, rated),
    held: handValue(view.rules, rated.moves.filter((move) => move.kind !== 'end').reduce(previewMove, view).hand),
  });
  const own = coach.judge.rate(view, moves);
  const top = coach.judge.rate(view, expertTurn(coach, view));
  const missedOut = top.goesOut && !own.goesOut;
  const played = lineOf(own);
  const best = missedOut || top.value > own.value ? lineOf(top) : played;
  const cost = Math.max(0, best.chance - played.chance);
  const loss = view.rules.target === 0 ? cost : Math.max(0, top.value - own.value);
  return { view, turn: { index: view.turns.length, played, best, cost, missedOut }, loss };
}

function isNotable({ view, turn, loss }: JudgedTurn): boolean {
  return !turn.missedOut && (turn.cost >= NOTABLE_COST || (view.rules.target > 0 && loss >= NOTABLE_MATCH_COST));
}

function lessonOf({ view, turn }: JudgedTurn): Lesson {
  return { ...turn, steps: explainTurn(view, turn.best.moves) };
}

function ledgerOf(par: number, turns: readonly TurnReview[], outcome: number | null): Ledger {
  const result = outcome ?? turns.at(-1)?.played.chance ?? par;
  const first = turns.at(0);
  const opening = first ? first.played.chance + first.cost : result;
  const play = turns.reduce((sum, { cost }) => sum - cost, 0);
  return { par, dealt: opening - par, drawn: result - opening - play, play, result };
}

export interface ReviewRequest {
  readonly deal: Deal;
  readonly players: readonly Player[];
  readonly seat: number;
}

/** Judges each of a seat's finished turns from the view that the seat had as it began. */
export function reviewDeal(
  coach: Coach,
  { deal, players, seat }: ReviewRequest,
  onProgress?: (done: number, total: number) => void,
): DealReview {
  const opponents = assumedOpponents(players, seat);
  const views = turnStarts(deal).flatMap((start) => (start.turn === seat ? [viewOf(start, seat)] : []));
  const judged = views.map((view, done) => {
    onProgress?.(done, views.length);
    return judgeTurn(coach, opponents, view, deal.turns[view.turns.length].moves);
  });
  const turns = judged.map(({ turn }) => turn);
  const notable = judged.filter(isNotable).sort((one, other) => other.loss - one.loss);
  return {
    opponents,
    turns,
    costliest: notable
      .slice(0, MOST_LESSONS)
      .map(lessonOf)
      .sort((one, other) => other.cost - one.cost),
    missedOuts: judged.filter(({ turn }) => turn.missedOut).map(lessonOf),
    ledger: ledgerOf(parChance(deal, opponents), turns, shareOfWin(deal, seat)),
  };
}
