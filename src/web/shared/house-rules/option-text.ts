import type { OptionName, Rules } from '../../../rules/options.ts';
import { playsForChips } from '../../../rules/scoring.ts';
import type { Catalog } from '../text/en/index.ts';
import type { ValueText } from '../text/en/options.ts';

export type ChoiceOption = Exclude<OptionName, 'hand' | 'target' | 'pot'>;

export function valueText(text: Catalog, option: ChoiceOption, value: string | number): ValueText {
  return (text.options[option].values as Record<string | number, ValueText>)[value];
}

/** What an option does at a table with these rules, in a line. */
export function optionHelp(text: Catalog, rules: Rules, option: OptionName): string {
  if (option === 'target') return text.options.target.help(rules.target, playsForChips(rules));
  if (option === 'hand' || option === 'pot') return text.options[option].help(rules[option]);
  return valueText(text, option, rules[option]).help;
}
