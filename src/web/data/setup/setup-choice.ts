import * as v from 'valibot';
import { LEVELS, type Level, type Player, parseName } from '../../../record/players.ts';
import { printRules } from '../../../record/rules-text.ts';
import { presetRules, type Rules } from '../../../rules/options.ts';
import { StoredPlayers, StoredRules } from '../storage/schemas.ts';
import { defineStore } from '../storage/store.ts';

/** An empty name stands for the seat's default one. */
export interface Seat extends Player {
  /** The picture of a person who shares the device. */
  readonly face?: string;
}

const StoredFaces = v.array(v.object({ face: v.optional(v.string()) }));

export interface SetupChoice {
  readonly seats: readonly Seat[];
  readonly rules: Rules;
  /** The opponent of the home screen's one-press games. */
  readonly quickLevel: Level;
}

export const setupChoice = defineStore<SetupChoice>({
  name: 'setup',
  version: 1,
  schema: v.object({
    seats: v.intersect([StoredPlayers, StoredFaces]),
    rules: StoredRules,
    quickLevel: v.picklist(LEVELS),
  }),
  empty: {
    seats: [
      { name: '', bot: null },
      { name: '', bot: 'casual' },
    ],
    rules: presetRules('classic'),
    quickLevel: 'casual',
  },
  serialize: (choice) => ({ ...choice, rules: printRules(choice.rules) }),
});

/** The person of the remembered set-up, against one bot. */
export function seatsAgainstBot(level: Level): Player[] {
  const name = parseName(setupChoice.get().seats.find(({ bot }) => !bot)?.name ?? '') ?? '';
  return [
    { name, bot: null },
    { name: '', bot: level },
  ];
}
