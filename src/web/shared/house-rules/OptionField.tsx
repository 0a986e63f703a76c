import type { ReactNode } from 'preact/compat';
import { OPTIONS, type OptionName, type Rules } from '../../../rules/options.ts';
import { isOptionValue } from '../../../rules/setup.ts';
import { useText } from '../text/use-text.ts';
import { NumberField, SelectField } from '../ui/fields.tsx';
import { isChoice, optionHelp, valueText } from './option-text.ts';

export interface RulesProps {
  /** While a number is being typed these may not be playable: ask `checkSetup`. */
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

interface Props extends RulesProps {
  readonly option: Exclude<OptionName, 'card-values'>;
}

export function OptionField({ option, rules, onChange }: Props): ReactNode {
  const text = useText();
  const field = {
    label: text.options[option].label,
    help: isOptionValue(option, rules[option]) ? optionHelp(text, rules, option) : undefined,
    onChange: (value: string | number): void => onChange({ ...rules, [option]: value }),
  };
  if (!isChoice(option)) return <NumberField {...field} {...OPTIONS[option]} value={rules[option]} />;
  return (
    <SelectField<string | number>
      {...field}
      choices={OPTIONS[option].values}
      nameOf={(value) => valueText(text, option, value).name}
      value={rules[option]}
    />
  );
}
