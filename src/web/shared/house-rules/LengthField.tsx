import { type ReactNode, useState } from 'preact/compat';
import type { Rules } from '../../../rules/options.ts';
import { useText } from '../text/use-text.ts';
import { SelectField } from '../ui/fields.tsx';
import { OptionField, type RulesProps } from './OptionField.tsx';
import { suggestedTarget } from './suggested-target.ts';

const LENGTHS = ['single', 'deals', 'target'] as const;
type Length = (typeof LENGTHS)[number];

const SHORT_MATCH = 3;

export function lengthOf({ target, deals }: Rules): Length {
  if (target !== 0) return 'target';
  return deals === 0 ? 'single' : 'deals';
}

/** One deal, a number of deals, or a match to a total. */
export function LengthField({ rules, onChange }: RulesProps): ReactNode {
  const text = useText();
  // A 0 on its way to another number must not take away the field that it is typed in.
  const [typed, setTyped] = useState<{ rules: Rules; length: Length } | null>(null);
  const length = typed?.rules === rules ? typed.length : lengthOf(rules);

  function choose(next: Length): void {
    const target = next === 'target' ? suggestedTarget(rules) : 0;
    onChange({ ...rules, target, deals: next === 'deals' ? rules.deals || SHORT_MATCH : 0 });
  }

  function type(next: Rules): void {
    setTyped({ rules: next, length });
    onChange(next);
  }

  return (
    <>
      <SelectField
        label={text.setup.length}
        choices={LENGTHS}
        nameOf={(choice) => text.setup.lengths[choice]}
        value={length}
        onChange={choose}
      />
      {length !== 'single' && <OptionField option={length} rules={rules} onChange={type} />}
    </>
  );
}
