import { InvalidArgumentError } from 'commander';
import { parseRules } from '../record/rules-text.ts';
import type { Rules } from '../rules/options.ts';

/** A flag parser for a whole number in a range. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}

export function rulesFlag(text: string): Rules {
  const rules = parseRules(text);
  if (!rules.ok) throw new InvalidArgumentError(`${rules.error.message}.`);
  return rules.value;
}
