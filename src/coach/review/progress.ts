import { HABITS, type Habit } from './habits.ts';
import type { Summary } from './review.ts';

/** What is stored of a deal's review. */
export interface DealNote {
  /** The share of `turns` that were accurate. */
  readonly accuracy: number;
  /** The turns in which there was something to play. */
  readonly turns: number;
  /** By habit, in how many turns. */
  readonly mistakes: Readonly<Record<string, number>>;
}

export interface NotedMatch {
  readonly id: string;
  /** By the number of the deal. */
  readonly reviews?: Readonly<Record<string, DealNote>>;
}

export interface RecurringMistake {
  readonly habit: Habit;
  readonly turns: number;
  readonly deals: number;
  readonly latest: { readonly id: string; readonly deal: string };
}

export interface Progress {
  /** Of each match, the earliest first. */
  readonly accuracies: readonly number[];
  readonly accuracy: number;
  /** The later half of the matches against the earlier; null with too few to tell. */
  readonly trend: 'up' | 'down' | 'level' | null;
  /** The most frequent first. */
  readonly recurring: readonly RecurringMistake[];
}

const MOST_RECURRING = 3;
const MATCHES_FOR_A_TREND = 6;
/** A change counts once it is this many standard errors: a few matches differ a lot by chance alone. */
const CLEAR_CHANGE = 2;

export function noteOf({ accurate, choices, habits }: Summary): DealNote {
  const mistakes = Object.fromEntries(habits.map(({ habit, turns }) => [habit, turns]));
  return { accuracy: choices === 0 ? 1 : accurate / choices, turns: choices, mistakes };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const notesOf = (matches: readonly NotedMatch[]): DealNote[] =>
  matches.flatMap(({ reviews = {} }) => Object.values(reviews));
const choicesIn = (matches: readonly NotedMatch[]): number => sum(notesOf(matches).map(({ turns }) => turns));

function accuracyOf(matches: readonly NotedMatch[]): number {
  return sum(notesOf(matches).map(({ accuracy, turns }) => accuracy * turns)) / choicesIn(matches);
}

function trendOf(matches: readonly NotedMatch[]): Progress['trend'] {
  if (matches.length < MATCHES_FOR_A_TREND) return null;
  const half = Math.floor(matches.length / 2);
  const [earlier, later] = [matches.slice(0, half), matches.slice(half)];
  const change = accuracyOf(later) - accuracyOf(earlier);
  const share = accuracyOf(matches);
  const error = Math.sqrt(share * (1 - share) * (1 / choicesIn(earlier) + 1 / choicesIn(later)));
  return Math.abs(change) <= CLEAR_CHANGE * error ? 'level' : change > 0 ? 'up' : 'down';
}

/** From matches that come the earliest first; null until two of them hold a choice. */
export function progressOf(all: readonly NotedMatch[]): Progress | null {
  const matches = all.filter((match) => choicesIn([match]) > 0);
  if (matches.length < 2) return null;
  const deals = matches.flatMap(({ id, reviews = {} }) =>
    Object.entries(reviews).map(([deal, note]) => ({ id, deal, ...note })),
  );
  const recurring = HABITS.flatMap((habit) => {
    const made = deals.filter(({ mistakes }) => mistakes[habit] > 0);
    if (made.length < 2) return [];
    const { id, deal } = made[made.length - 1];
    return [
      { habit, turns: sum(made.map(({ mistakes }) => mistakes[habit])), deals: made.length, latest: { id, deal } },
    ];
  });
  return {
    accuracies: matches.map((match) => accuracyOf([match])),
    accuracy: accuracyOf(matches),
    trend: trendOf(matches),
    recurring: recurring.sort((one, other) => other.turns - one.turns).slice(0, MOST_RECURRING),
  };
}
