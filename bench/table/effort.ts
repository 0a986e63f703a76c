// Counts the taps and the waiting of two-player matches to 25, on the table's own model and a simulated clock.
import { mock } from 'node:test';
import { loadBot } from '../../src/bots/levels.ts';
import { seededRandom } from '../../src/random/seeded.ts';
import { startMatch } from '../../src/record/match.ts';
import { asHeld } from '../../src/rules/cards.ts';
import { shuffledDeck } from '../../src/rules/deck.ts';
import type { Move } from '../../src/rules/moves.ts';
import { presetRules } from '../../src/rules/options.ts';
import { isMyTurn } from '../../src/rules/view.ts';
import { currentPace } from '../../src/web/data/settings/pace.ts';
import { settingsStore } from '../../src/web/data/settings/settings.ts';
import { createLocalTable } from '../../src/web/sessions/local/local-table.ts';
import { createActions } from '../../src/web/table/model/actions.ts';
import type { Source } from '../../src/web/table/model/choices.ts';
import { createTableStore } from '../../src/web/table/model/store.ts';
import type { Preferences } from '../../src/web/table/model/table-model.ts';

const MATCHES = 100;
const TICK_MS = 10;
const RULES = presetRules('classic');
const PLAYERS = [
  { name: 'You', bot: null },
  { name: 'Bot', bot: 'casual' },
] as const;

interface Effort {
  deals: number;
  taps: number;
  /** In milliseconds. */
  botWait: number;
  ownWait: number;
}

const casual = await loadBot('casual');

function sourceOf(move: Exclude<Move, { kind: 'end' }>): Source {
  return move.kind === 'pile' ? move : { kind: 'card', card: asHeld(move.card), key: move.card };
}

/** The player makes the moves of `casual`, one by one, and never hurries the bot or cuts a wait short. */
async function playMatch(seed: number, preferences: Preferences): Promise<Effort> {
  const random = seededRandom(seed);
  const match = startMatch(PLAYERS, RULES, shuffledDeck(RULES, random), seed % 2);
  const botTurn = async (_: unknown, view: Parameters<typeof casual>[0]): Promise<Move[]> => casual(view, { random });
  const session = createLocalTable({ match, botTurn, options: { leaderDrawn: true } });
  const store = createTableStore(session, preferences);
  const actions = createActions(store, session);
  const stops = [session.start(), store.connect()];
  // The first tap is Play.
  const effort: Effort = { deals: 1, taps: 1, botWait: 0, ownWait: 0 };
  const tap = (action: () => void): void => {
    effort.taps++;
    action();
  };

  while (session.get().view.phase !== 'match-over') {
    const { state, countdown, canEnd } = store.get();
    if (state.view.result) {
      effort.deals++;
      tap(() => session.dealNext(shuffledDeck(RULES, random)));
    } else if (!isMyTurn(state.view) || countdown || !canEnd) {
      await new Promise(process.nextTick);
      mock.timers.tick(TICK_MS);
      effort[isMyTurn(state.view) ? 'ownWait' : 'botWait'] += TICK_MS;
    } else {
      const [move] = casual(state.view, { random });
      tap(move.kind === 'end' ? actions.endTurn : (): void => actions.press(sourceOf(move), null));
      if (move.kind !== 'end' && store.get().selection) tap(() => actions.press({ kind: 'pile', from: move.to }, null));
    }
  }
  for (const stop of stops) stop();
  return effort;
}

mock.timers.enable({ apis: ['setTimeout'] });
const defaults: Preferences = { ...settingsStore.get(), mayEnd: true, isEndAdvised: false, pace: currentPace() };
const rows = [];
for (const [settings, preferences] of Object.entries({
  default: defaults,
  'both off': { ...defaults, oneTap: false, autoEnd: false },
})) {
  const efforts: Effort[] = [];
  for (let seed = 1; seed <= MATCHES; seed++) efforts.push(await playMatch(seed, preferences));
  const mean = (name: keyof Effort, unit = 1): number =>
    Number((efforts.reduce((sum, effort) => sum + effort[name], 0) / MATCHES / unit).toFixed(unit === 1 ? 1 : 2));
  rows.push({
    settings,
    deals: mean('deals'),
    taps: mean('taps'),
    'minutes waiting for the bot': mean('botWait', 60_000),
    'minutes of own turns ending': mean('ownWait', 60_000),
  });
}
console.log(`The mean of ${MATCHES} matches:`);
console.table(rows);
