import * as v from 'valibot';
import { parseName } from '../../../record/players.ts';
import { parseRules, type RulesError } from '../../../record/rules-text.ts';
import { ok, type Result } from '../../../rules/result.ts';
import { type RuleSet, SeatCount } from '../../data/setup/rule-sets.ts';

/** A shared link has rules in its address, and perhaps their name and the number of seats. Null is no link. */
export function readLink([written, name = '', count]: readonly string[]): Result<RuleSet, RulesError> | null {
  if (!written) return null;
  const rules = parseRules(written);
  if (!rules.ok) return rules;
  const seats = Number(count);
  return ok({ name: parseName(name) ?? '', rules: rules.value, ...(v.is(SeatCount, seats) && { seats }) });
}

/** Whether the link's rules were taken up or changed on this visit to it. A reload is the same visit. */
export function isLinkSpent(): boolean {
  return history.state?.isLinkSpent === true;
}

export function spendLink(): void {
  if (!isLinkSpent()) history.replaceState({ ...history.state, isLinkSpent: true }, '');
}
