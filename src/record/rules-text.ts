import { parseCardValues, printCardValues } from '../rules/card-values.ts';
import {
  OPTION_NAMES,
  type OptionName,
  type Options,
  overriddenOptions,
  PRESETS,
  presetRules,
  type Rules,
} from '../rules/options.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { checkRules, explainSetupProblem, isOptionValue, type SetupProblem } from '../rules/setup.ts';
import { closeUp, excerpt, splitWords } from './notation.ts';

export interface RulesError {
  readonly code: 'unknown-preset' | 'unknown-option' | 'repeated-option' | SetupProblem['code'];
  readonly message: string;
}

export function setupError(problem: SetupProblem): RulesError {
  return { code: problem.code, message: explainSetupProblem(problem) };
}

function parseValue(written: string): string | number {
  const scale = parseCardValues(written);
  if (scale) return printCardValues(scale);
  return /^\d+$/.test(written) ? Number(written) : written;
}

/** Reads a preset and then any overrides: `pagat target=50 jokers=2`. */
export function parseRules(text: string): Result<Rules, RulesError> {
  const [first = '', ...settings] = splitWords(closeUp(text.toLowerCase(), '/'), '=');
  const preset = PRESETS.find((name) => name === first);
  if (!preset) {
    const found = first === '' ? '' : `, not "${excerpt(first)}"`;
    return fail({ code: 'unknown-preset', message: `Rules start with a preset (${PRESETS.join(', ')})${found}` });
  }

  const overrides: Partial<Record<OptionName, string | number>> = {};
  for (const setting of settings) {
    const [name] = setting.split('=', 1);
    const option = OPTION_NAMES.find((known) => known === name);
    if (!option) {
      const message = `"${excerpt(name)}" is not an option; the options are ${OPTION_NAMES.join(', ')}`;
      return fail({ code: 'unknown-option', message });
    }
    if (option in overrides) return fail({ code: 'repeated-option', message: `The option ${option} is set twice` });
    const written = setting.slice(name.length + 1);
    const value = parseValue(written);
    if (!isOptionValue(option, value)) {
      return fail(setupError({ code: 'bad-option-value', option, value: excerpt(written) }));
    }
    overrides[option] = value;
  }

  const rules = presetRules(preset, overrides as Partial<Options>);
  const problem = checkRules(rules);
  return problem ? fail(setupError(problem)) : ok(rules);
}

export function printRules(rules: Rules): string {
  return [rules.preset, ...overriddenOptions(rules).map((name) => `${name}=${rules[name]}`)].join(' ');
}
