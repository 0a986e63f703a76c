import { type ReactNode, useRef } from 'preact/compat';
import {
  type Options,
  overriddenOptions,
  PRESETS,
  type Preset,
  presetRules,
  type Rules,
} from '../../../rules/options.ts';
import { useText } from '../text/use-text.ts';
import { SelectField } from '../ui/fields.tsx';
import type { RulesProps } from './OptionField.tsx';

function changesIn(rules: Rules): Partial<Options> {
  const names = overriddenOptions(rules);
  // The two say together how long the match is, so one is not kept without the other.
  if (names.includes('target') || names.includes('deals')) names.push('target', 'deals');
  return Object.fromEntries(names.map((name) => [name, rules[name]]));
}

/** Chooses a preset, and carries the house rules over to it. */
export function RuleBookField({ rules, onChange }: RulesProps): ReactNode {
  const text = useText();
  const { presets } = text.options;
  // A house rule that one book happens to share must outlast a look at that book.
  const carried = useRef<{ rules: Rules; changes: Partial<Options> } | null>(null);

  function choose(preset: Preset): void {
    const changes = carried.current?.rules === rules ? carried.current.changes : changesIn(rules);
    carried.current = { rules: presetRules(preset, changes), changes };
    onChange(carried.current.rules);
  }

  return (
    <div className="rule-book">
      <SelectField
        label={text.setup.preset}
        help={presets[rules.preset].help}
        choices={PRESETS}
        nameOf={(preset) => `${presets[preset].name}: ${presets[preset].gist}`}
        value={rules.preset}
        onChange={choose}
      />
    </div>
  );
}
