import type { Player } from '../../../record/players.ts';
import { parseRules, printRules } from '../../../record/rules-text.ts';
import type { Rules } from '../../../rules/options.ts';
import { openingStanding, type Standing, scoreDeal } from '../../../rules/scoring.ts';
import type { TableOptions } from '../settings/table-options.ts';
import type { Entry, Outcome } from './entry.ts';
import { saveEntry } from './library.ts';
import type { PadSheet } from './pad-sheet.ts';

/** A game with real cards. */
export interface Pad extends PadSheet {
  readonly players: readonly Player[];
  readonly rules: Rules;
  readonly options?: TableOptions;
}

export function padOutcome({ players, rules, deals }: Pad): Outcome {
  let standing: Standing = openingStanding(rules, players.length);
  let winners: readonly number[] = [];
  const dealWinners = deals.map(({ hands, passes }, index) => {
    const scored = scoreDeal(rules, index + 1, standing, hands, passes);
    [standing, winners] = [scored, scored.winners];
    return [...scored.result.winners];
  });
  return {
    rules: printRules(rules),
    opening: '',
    deals: deals.length + (winners.length === 0 ? 1 : 0),
    scores: [...standing.scores],
    winners: [...winners],
    dealWinners,
  };
}

export function savePad(id: string, pad: Pad): void {
  const { players, options, leader, deals } = pad;
  const outcome = padOutcome(pad);
  const state = outcome.winners.length > 0 ? 'finished' : 'under-way';
  const particulars = { id, players: [...players], options, playedAt: Date.now() };
  saveEntry({ ...particulars, kind: 'pad', state, ...outcome, record: null, pad: { leader, deals } });
}

/** Null for any other kind of entry. */
export function padOf({ pad, players, rules, options }: Entry): Pad | null {
  const parsed = parseRules(rules);
  return pad && parsed.ok ? { ...pad, players, rules: parsed.value, options } : null;
}
