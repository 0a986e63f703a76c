import * as v from 'valibot';
import { printRules } from '../../../record/rules-text.ts';
import { presetRules, type Rules } from '../../../rules/options.ts';
import { defineStore } from '../storage/store.ts';

const QUICK_GAMES = ['deal', 'match', 'own'] as const;
export type QuickGame = (typeof QUICK_GAMES)[number];

/** What the home screen's Play deals. */
export const quickGame = defineStore<QuickGame>({
  name: 'quick-game',
  version: 1,
  schema: v.picklist(QUICK_GAMES),
  empty: 'deal',
});

export function rulesOfQuickGame(game: QuickGame, own: Rules): Rules {
  return game === 'own' ? own : presetRules(game === 'deal' ? 'bicycle' : 'classic');
}

/** The first game that has these rules: a family's own are no further choice while they equal a standard one. */
export function plainestGame(game: QuickGame, own: Rules): QuickGame {
  const written = (one: QuickGame): string => printRules(rulesOfQuickGame(one, own));
  return QUICK_GAMES.find((other) => written(other) === written(game)) ?? game;
}

export function quickGamesWith(own: Rules): QuickGame[] {
  return QUICK_GAMES.filter((game) => plainestGame(game, own) === game);
}
