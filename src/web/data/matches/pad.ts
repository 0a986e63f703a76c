import type { Player } from '../../../record/players.ts';
import { parseRules, printRules } from '../../../record/rules-text.ts';
import type { Rules } from '../../../rules/options.ts';
import { type DealResult, openingStanding, type Standing, scoreDeal } from '../../../rules/scoring.ts';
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

export interface PadScore extends Standing {
  /** Of the deals that count. A correction can end the match before its last deals, which then do not. */
  readonly results: readonly DealResult[];
  /** Of the match; empty while it goes on. */
  readonly winners: readonly number[];
}

export function scorePad({ players, rules, deals }: Pad): PadScore {
  let score: PadScore = { ...openingStanding(rules, players.length), results: [], winners: [] };
  for (const { hands, passes } of deals) {
    if (score.winners.length > 0) break;
    const { result, ...after } = scoreDeal(rules, score.results.length + 1, score, hands, passes);
    score = { ...after, results: [...score.results, result] };
  }
  return score;
}

export function padOutcome(pad: Pad): Outcome {
  const { results, scores, winners } = scorePad(pad);
  return {
    rules: printRules(pad.rules),
    opening: '',
    deals: results.length + (winners.length === 0 ? 1 : 0),
    scores: [...scores],
    winners: [...winners],
    dealWinners: results.map((result) => [...result.winners]),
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
