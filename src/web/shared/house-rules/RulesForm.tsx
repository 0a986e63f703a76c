import './house-rules.css';
import type { ReactNode } from 'preact/compat';
import {
  OPTION_NAMES,
  OPTIONS,
  type OptionName,
  overriddenOptions,
  PRESETS,
  presetRules,
  type Rules,
} from '../../../rules/options.ts';
import { playsForChips } from '../../../rules/scoring.ts';
import { isOptionValue } from '../../../rules/setup.ts';
import { useText } from '../text/use-text.ts';
import { NumberField, SelectField } from '../ui/fields.tsx';
import { type ChoiceOption, optionHelp, valueText } from './option-text.ts';
import { suggestedTarget } from './suggested-target.ts';

interface Props {
  /** While a number is being typed these may not be playable: ask `checkSetup`. */
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

function OptionField({ option, rules, onChange }: Props & { readonly option: OptionName }): ReactNode {
  const text = useText();
  const spec = OPTIONS[option];
  const label = text.options[option].label;
  const help = isOptionValue(option, rules[option]) ? optionHelp(text, rules, option) : undefined;
  const change = (value: string | number): void => {
    const next = { ...rules, [option]: value };
    // Chips bring their own pot.
    onChange(option === 'scoring' && playsForChips(next) ? { ...next, pot: 0 } : next);
  };
  if (!('values' in spec))
    return <NumberField label={label} help={help} {...spec} value={rules[option] as number} onChange={change} />;
  return (
    <SelectField<string | number>
      label={label}
      help={help}
      choices={spec.values}
      nameOf={(value) => valueText(text, option as ChoiceOption, value).name}
      value={rules[option]}
      onChange={change}
    />
  );
}

/** A preset and every option, each explained in a line. */
export function RulesForm({ rules, onChange }: Props): ReactNode {
  const text = useText();
  const suggestion = suggestedTarget(rules);
  const isFarOff = rules.target > 0 && (rules.target < suggestion / 2 || rules.target > suggestion * 3);
  const effects = [
    rules.corners === 'any' && text.setup.effects.anyCorner,
    rules['corner-build'] === 'suit' && text.setup.effects.suitCorners,
  ];
  return (
    <>
      <SelectField
        label={text.setup.preset}
        help={text.options.presets[rules.preset].help}
        choices={PRESETS}
        nameOf={(preset) => text.options.presets[preset].name}
        value={rules.preset}
        onChange={(preset) => onChange(presetRules(preset))}
      />
      <OptionField option="target" rules={rules} onChange={onChange} />
      <details className="house-rules">
        <summary>{text.setup.houseRules(overriddenOptions(rules).filter((name) => name !== 'target').length)}</summary>
        <div className="stack">
          {OPTION_NAMES.filter((option) => option !== 'target').map((option) => (
            <OptionField key={option} option={option} rules={rules} onChange={onChange} />
          ))}
        </div>
      </details>
      {effects.some(Boolean) && <p className="soft">{effects.filter(Boolean).join(' ')}</p>}
      {isFarOff && (
        <button type="button" className="button" onClick={() => onChange({ ...rules, target: suggestion })}>
          {text.setup.useSuggestedTarget(suggestion)}
        </button>
      )}
    </>
  );
}
