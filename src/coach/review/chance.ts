import type { RatedTurn } from '../../bots/judge.ts';
import { logistic } from '../../bots/value/logistic.ts';
import type { Rules } from '../../rules/options.ts';
import { playerCount } from '../../rules/state.ts';
import type { SeatView } from '../../rules/view.ts';
import { hasSeveralDeals, logOdds } from '../coach.ts';
import { obviousTurn, viewAfter } from '../turns.ts';
import { CALIBRATION } from './calibration.generated.ts';
import type { Skills } from './skill.ts';

/** The weights of two logistic regressions. */
export interface Fit {
  /** On `startInputs`. */
  readonly start: readonly number[];
  /** On `chanceInputs`. */
  readonly turn: readonly number[];
}

export type Calibration = Readonly<Record<'two' | 'more', Fit>>;

/** What is known before any card is dealt. */
export interface Setting {
  readonly players: number;
  /** Skill counts for less where cards cannot be held back. */
  readonly noStalling: boolean;
}

/** What is known as a turn begins. None of it depends on the turn chosen, so it never reorders two turns. */
export interface Situation extends Setting {
  /** From 1 at the deal towards 0, as the opponents show how they play. */
  readonly early: number;
  /** How much of the stock is left to make mistakes in, from 0 to about 1. */
  readonly stock: number;
  /** How far ahead of the best opponent a player would be after playing all that fits, from -1 to 1. */
  readonly lead: number;
  readonly isMatch: boolean;
}

const FITTED: Calibration = CALIBRATION;
/** About how many of its turns it takes to show what kind of player an opponent is. */
const TURNS_TO_TELL = 3;
const USUAL_STOCK = 34;
/** The judge's opinion always counts for something, whatever a fit says of a corner that it saw little of. */
const LEAST_TRUST = 0.15;

export function settingOf(rules: Rules, players: number): Setting {
  return { players, noStalling: rules.stalling === 'no' };
}

export function situationOf(view: SeatView): Situation {
  const players = playerCount(view);
  const own = viewAfter(view, obviousTurn(view)).hand.length;
  const fewest = Math.min(...view.handSizes.filter((_, seat) => seat !== view.seat));
  return {
    ...settingOf(view.rules, players),
    early: Math.exp(-view.turns.length / players / TURNS_TO_TELL),
    stock: view.stock / USUAL_STOCK,
    lead: (fewest - own) / (fewest + own),
    isMatch: hasSeveralDeals(view.rules),
  };
}

export function fitNameFor(players: number): keyof Calibration {
  return players === 2 ? 'two' : 'more';
}

/** Each of the factors alone, and in proportion to each skill. */
function bySkill(factors: readonly number[], { own, others }: Skills): number[] {
  return factors.flatMap((factor) => [factor, factor * own, factor * others]);
}

export function startInputs({ players, noStalling }: Setting, skills: Skills): number[] {
  const { own, others, overlooks } = skills;
  return [
    own * others,
    own ** 2,
    others ** 2,
    overlooks,
    ...bySkill([1, Math.log(players - 1), Number(noStalling)], skills),
  ];
}

/** What the judge's log-odds are multiplied by. */
function trustInputs({ early, noStalling }: Situation, { own, others }: Skills): number[] {
  return [1, own, others, early, Number(noStalling)];
}

function baseInputs(situation: Situation, skills: Skills): number[] {
  const { early, stock, lead, isMatch } = situation;
  return [Number(isMatch), ...startInputs(situation, skills), ...bySkill([early, stock, lead], skills)];
}

export function chanceInputs(situation: Situation, skills: Skills, dealChance: number): number[] {
  const odds = logOdds(dealChance);
  return [...trustInputs(situation, skills).map((input) => input * odds), ...baseInputs(situation, skills)];
}

export function dot(weights: readonly number[], inputs: readonly number[]): number {
  return inputs.reduce((sum, input, index) => sum + input * weights[index], 0);
}

/** The chance to win the deal after a turn, for players who go on with these skills. */
export function winningChance(
  situation: Situation,
  skills: Skills,
  { dealChance }: Pick<RatedTurn, 'dealChance'>,
  calibration: Calibration = FITTED,
): number {
  if (dealChance === 0 || dealChance === 1) return dealChance;
  const { turn } = calibration[fitNameFor(situation.players)];
  const trusts = trustInputs(situation, skills);
  const trust = Math.max(LEAST_TRUST, dot(turn, trusts));
  return logistic(trust * logOdds(dealChance) + dot(turn.slice(trusts.length), baseInputs(situation, skills)));
}

/** The chance before any card is dealt. */
export function startingChance(setting: Setting, skills: Skills): number {
  return logistic(dot(FITTED[fitNameFor(setting.players)].start, startInputs(setting, skills)));
}
