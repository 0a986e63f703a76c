import * as v from 'valibot';
import { botName } from '../../../record/bot-names.ts';
import { LEVELS, type Level, type Player, parseName } from '../../../record/players.ts';
import { printRules } from '../../../record/rules-text.ts';
import { presetRules, type Rules } from '../../../rules/options.ts';
import type { Catalog } from '../../shared/text/en/index.ts';
import { StoredPlayers, StoredRules } from '../storage/schemas.ts';
import { defineStore } from '../storage/store.ts';

export interface SetupChoice {
  /** An empty name stands for the seat's default one. */
  readonly seats: readonly Player[];
  readonly rules: Rules;
  /** The opponent of the home screen's one-press games. */
  readonly quickLevel: Level;
}

export const setupChoice = defineStore<SetupChoice>({
  name: 'setup',
  version: 1,
  schema: v.object({ seats: StoredPlayers, rules: StoredRules, quickLevel: v.picklist(LEVELS) }),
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

/** A renamed bot still uses up its character, whose face it may wear. */
function defaultBotNames(seats: readonly Player[]): string[] {
  const names: string[] = [];
  for (const [seat, { bot }] of seats.entries()) {
    const typed = seats.filter((_, other) => other !== seat).map(({ name }) => name);
    names.push(bot ? botName(bot, [...typed, ...names]) : '');
  }
  return names;
}

export function defaultName(text: Catalog, seats: readonly Player[], seat: number): string {
  if (seats[seat].bot) return defaultBotNames(seats)[seat];
  return seats.filter(({ bot }) => !bot).length === 1 ? text.setup.you : text.setup.playerNumber(seat + 1);
}

/** Names as a record will read them back. One that is not allowed stays, so that it can be refused. */
export function namedSeats(text: Catalog, seats: readonly Player[]): Player[] {
  return seats.map(({ name, bot }, seat) => ({
    name: parseName(name) ?? (name.trim() || defaultName(text, seats, seat)),
    bot,
  }));
}

/** The person of the remembered set-up, against one bot. */
export function seatsAgainstBot(text: Catalog, level: Level): Player[] {
  const name = parseName(setupChoice.get().seats.find(({ bot }) => !bot)?.name ?? '') ?? '';
  return namedSeats(text, [
    { name, bot: null },
    { name: '', bot: level },
  ]);
}
