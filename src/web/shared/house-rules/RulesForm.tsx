import './house-rules.css';
import type { ReactNode } from 'preact/compat';
import { OPTION_NAMES, overriddenOptions, presetRules } from '../../../rules/options.ts';
import { useText } from '../text/use-text.ts';
import { LengthField, lengthOf } from './LengthField.tsx';
import { OptionField, type RulesProps } from './OptionField.tsx';
import { RuleBookField } from './RuleBookField.tsx';
import { ScoringField } from './ScoringField.tsx';
import { suggestedTarget } from './suggested-target.ts';

function HouseRules(props: RulesProps): ReactNode {
  const text = useText();
  const { rules } = props;
  const byLength = lengthOf(rules) === 'target' ? ['target'] : ['target', 'deals'];
  const options = OPTION_NAMES.filter((option) => !byLength.includes(option));
  const changed = overriddenOptions(rules).filter((option) => options.includes(option));
  return (
    <details className="house-rules">
      <summary>{text.setup.houseRules(changed.length)}</summary>
      <div className="stack">
        {options.map((option) => {
          if (option === 'scoring') return <ScoringField key={option} {...props} />;
          return option !== 'card-values' && <OptionField key={option} option={option} {...props} />;
        })}
      </div>
    </details>
  );
}

interface Props extends RulesProps {
  /** A line on how long the game takes, where the players are known. */
  readonly duration?: ReactNode;
}

/** A preset, the length of the game and every option, each explained in a line. */
export function RulesForm({ rules, onChange, duration }: Props): ReactNode {
  const text = useText();
  const suggestion = suggestedTarget(rules);
  const isFarOff = rules.target > 0 && (rules.target < suggestion / 2 || rules.target > suggestion * 3);
  const changes = overriddenOptions(rules).length;
  const effects = [
    rules.corners === 'any' && text.setup.effects.anyCorner,
    rules['corner-build'] === 'suit' && text.setup.effects.suitCorners,
  ];
  return (
    <>
      <RuleBookField rules={rules} onChange={onChange} />
      <LengthField rules={rules} onChange={onChange} />
      {duration}
      <HouseRules rules={rules} onChange={onChange} />
      {effects.some(Boolean) && <p className="soft">{effects.filter(Boolean).join(' ')}</p>}
      {isFarOff && (
        <button type="button" className="button" onClick={() => onChange({ ...rules, target: suggestion })}>
          {text.setup.useSuggestedTarget(suggestion)}
        </button>
      )}
      {changes > 0 && (
        <button type="button" className="button" onClick={() => onChange(presetRules(rules.preset))}>
          {text.setup.resetHouseRules(changes)}
        </button>
      )}
    </>
  );
}
