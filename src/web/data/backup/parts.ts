import * as v from 'valibot';
import type { Topic } from '../../shared/text/terms/backup.ts';
import { currentMatch } from '../matches/current-match.ts';
import { MatchIdSchema } from '../matches/entry.ts';
import { finishedMatches } from '../matches/finished-matches.ts';
import { onlineName } from '../online/my-tables.ts';
import { dailyGame, dailyResults, dayOfGame } from '../progress/daily-store.ts';
import { puzzleProgress } from '../progress/puzzle-progress.ts';
import { settingsStore } from '../settings/settings.ts';
import { ruleSets } from '../setup/rule-sets.ts';
import { setupChoice } from '../setup/setup-choice.ts';
import type { Store } from '../storage/store.ts';
import { mergeChanged, mergeGames, mergeHistories, mergeRuleSets, type Shelf } from './merges.ts';

/** A store, and how a backup's copy of it joins the device's. */
export interface Part<Value = unknown> {
  readonly store: Store<Value>;
  readonly topic: Topic;
  readonly merge: (mine: Value, theirs: Value, shelf: Shelf) => Value;
  /** What the store relies on, but does not check in what it wrote itself. */
  readonly isSound?: (value: Value) => boolean;
}

function part<Value>(described: Part<Value>): Part {
  return described as unknown as Part;
}

function areDistinct(keys: readonly string[]): boolean {
  return new Set(keys).size === keys.length;
}

const DaySchema = v.pipe(v.string(), v.isoDate());

export const HISTORY_PART = part({
  store: finishedMatches,
  topic: 'history',
  merge: mergeHistories,
  isSound: (history) => areDistinct(history.map(({ id }) => id)),
});

/**
 * Every store on the device but the keys to online seats, which would let whoever has the file see a player's cards.
 * A test fails if another is missing.
 */
export const PARTS: readonly Part[] = [
  part({
    store: settingsStore,
    topic: 'settings',
    merge: (mine, theirs) => mergeChanged(mine, theirs, settingsStore.spec.empty),
  }),
  part({
    store: setupChoice,
    topic: 'settings',
    merge: (mine, theirs) => mergeChanged(mine, theirs, setupChoice.spec.empty),
  }),
  part({
    store: ruleSets,
    topic: 'ruleSets',
    merge: mergeRuleSets,
    isSound: (sets) => areDistinct(sets.map(({ name }) => name)),
  }),
  part({
    store: currentMatch,
    topic: 'match',
    merge: mergeGames,
    isSound: (game) => !game || v.is(MatchIdSchema, game.id),
  }),
  part({
    store: puzzleProgress,
    topic: 'puzzles',
    merge: (mine, theirs) => {
      const solvedAlone = Object.entries(theirs).filter(([, how]) => how === 'solved');
      return { ...theirs, ...mine, ...Object.fromEntries(solvedAlone) };
    },
  }),
  part({ store: dailyResults, topic: 'daily', merge: (mine, theirs) => ({ ...theirs, ...mine }) }),
  part({
    store: dailyGame,
    topic: 'daily',
    merge: mergeGames,
    isSound: (game) => !game || (v.is(MatchIdSchema, game.id) && v.is(DaySchema, dayOfGame(game.id))),
  }),
  part({ store: onlineName, topic: 'settings', merge: (mine, theirs) => mine || theirs }),
  HISTORY_PART,
];
