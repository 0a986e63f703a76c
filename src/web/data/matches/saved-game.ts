import * as v from 'valibot';
import { randomId } from '../../../random/secure.ts';
import type { Match } from '../../../record/match.ts';
import { printRecord } from '../../../record/write.ts';
import { StoredMatch } from '../storage/schemas.ts';
import { defineStore, type Store } from '../storage/store.ts';

/** Names this page, until it is closed or reloaded. */
export const THIS_TAB = randomId();

export interface SavedGame {
  readonly id: string;
  /** The one tab that may play on, so that two never write over each other. */
  readonly tab: string;
  readonly match: Match;
  /** Whether it came from a file, and so is left out of the statistics. */
  readonly imported: boolean;
}

export type GameSlot = Store<SavedGame | null>;

const SavedGameSchema = v.nullable(
  v.object({ id: v.string(), tab: v.string(), match: StoredMatch, imported: v.optional(v.boolean(), false) }),
);

/** A place for one game in progress. It is stored as a `.kic` record. */
export function defineGameSlot(name: string): GameSlot {
  return defineStore<SavedGame | null>({
    name,
    version: 1,
    schema: SavedGameSchema,
    empty: null,
    serialize: (game) => game && { ...game, match: printRecord(game.match) },
  });
}

export function newGame(match: Match, imported = false): SavedGame {
  return { id: randomId(), tab: THIS_TAB, match, imported };
}

/** Saves progress, unless another tab has taken the slot since. */
export function saveProgress(slot: GameSlot, id: string, match: Match): void {
  const game = slot.get();
  if (game?.id === id && game.tab === THIS_TAB) slot.set({ ...game, match });
}
