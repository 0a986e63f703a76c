import type { RatedTurn } from '../../bots/judge.ts';
import type { Player } from '../../record/players.ts';
import { hasPlay } from '../../rules/moves.ts';
import { handValue } from '../../rules/scoring.ts';
import type { Deal } from '../../rules/state.ts';
import { viewOf } from '../../rules/view.ts';
import { type Coach, hasSeveralDeals } from '../coach.ts';
import { advisedTurn } from '../hints/hint.ts';
import { turnStarts } from '../timeline.ts';
import { viewAfter } from '../turns.ts';
import { situationOf, startingChance, winningChance } from './chance.ts';
import { type HabitCost, totalByHabit } from './habits.ts';
import { type JudgedTurn, judgeTurn } from './judged-turn.ts';
import { costliestOf, type Lesson, type Line, lessonsOf, type TurnReview } from './lessons.ts';
import { type Opponents, opponentsAt, type Skills, skillShown, skillsAt } from './skill.ts';

/** Where the result came from: the four parts add up to `result`. */
export interface Ledger {
  /** The chance of a player of this level against these opponents, before any card is dealt. */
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

/** What is worth keeping of a review, to follow a player across matches. */
export interface Summary {
  /** The turns in which there was something to play, and those of them that were about as good as the advice. */
  readonly choices: number;
  readonly accurate: number;
  /** The costliest first. */
  readonly habits: readonly HabitCost[];
}

export interface DealReview extends Summary {
  readonly opponents: Opponents;
  /** The expert's chance in this seat before any card is dealt. */
  readonly expertPar: number;
  readonly turns: readonly TurnReview[];
  /** The few turns that cost the most, the worst first, apart from those in `missedOuts`. */
  readonly costliest: readonly Lesson[];
  readonly missedOuts: readonly Lesson[];
  readonly ledger: Ledger;
}

export interface ReviewRequest {
  readonly deal: Deal;
  readonly players: readonly Player[];
  readonly seat: number;
}

/** The regret of a turn that still counts as accurate: two points of chance in an even deal. */
const ACCURATE_REGRET = 0.08;

/** The seat's share of the win; null until the deal is over. */
export function shareOfWin({ result }: Deal, seat: number): number | null {
  return result && Number(result.winners.includes(seat)) / result.winners.length;
}

function reviewTurn(judged: JudgedTurn, skills: Skills): TurnReview {
  const { view } = judged;
  const situation = situationOf(view);
  const lineOf = (rated: RatedTurn): Line => ({
    moves: rated.moves,
    chance: winningChance(situation, skills, rated),
    expertChance: winningChance(situation, { ...skills, own: 1 }, rated),
    matchChance: hasSeveralDeals(view.rules) ? rated.value : null,
    held: handValue(view.rules, viewAfter(view, rated.moves).hand),
  });
  const [played, best] = [judged.played, judged.best].map(lineOf);
  const missedOut = judged.best.goesOut && !judged.played.goesOut;
  return { index: view.turns.length, played, best, cost: Math.max(0, best.chance - played.chance), missedOut };
}

function ledgerOf(par: number, turns: readonly TurnReview[], outcome: number | null): Ledger {
  const result = outcome ?? turns.at(-1)?.played.chance ?? par;
  const first = turns.at(0);
  const opening = first ? first.played.chance + first.cost : result;
  const play = turns.reduce((sum, { cost }) => sum - cost, 0);
  return { par, dealt: opening - par, drawn: result - opening - play, play, result };
}

function habitCostOf({ habit, points, best, played }: Lesson): HabitCost {
  return { habit, turns: 1, cost: Math.max(points / 100, best.expertChance - played.expertChance) };
}

/** Judges each of a seat's finished turns from the view that the seat had as it began. */
export function reviewDeal(
  coach: Coach,
  { deal, players, seat }: ReviewRequest,
  onProgress?: (done: number, total: number) => void,
): DealReview {
  const views = turnStarts(deal).flatMap((start) => (start.turn === seat ? [viewOf(start, seat)] : []));
  const judged = views.map((view, done) => {
    onProgress?.(done, views.length);
    return judgeTurn(coach, view, deal.turns[view.turns.length].moves, advisedTurn(coach, view));
  });
  const skills = skillsAt(players, seat, skillShown(judged));
  const turns = judged.map((turn) => reviewTurn(turn, skills));
  const lessons = turns.flatMap((turn, own) => lessonsOf(views[own], turn));
  const choices = judged.filter(({ view }) => hasPlay(view));
  return {
    opponents: opponentsAt(players, seat),
    expertPar: startingChance(players.length, { ...skills, own: 1 }),
    turns,
    costliest: costliestOf(lessons),
    missedOuts: lessons.filter(({ missedOut }) => missedOut),
    ledger: ledgerOf(startingChance(players.length, skills), turns, shareOfWin(deal, seat)),
    choices: choices.length,
    accurate: choices.filter(({ regret, best, played }) => regret < ACCURATE_REGRET && best.goesOut === played.goesOut)
      .length,
    habits: totalByHabit(lessons.map(habitCostOf)),
  };
}
