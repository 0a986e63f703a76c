import './house-rules.css';
import type { ReactNode } from 'preact/compat';
import { OPTION_NAMES, overriddenOptions, presetRules, type Rules } from '../../../rules/options.ts';
import { useText } from '../text/use-text.ts';
import { optionHelp } from './option-text.ts';

const CLASSIC = presetRules('classic');
/** Left out when switched off, since there is then nothing to know. */
const EXTRAS: readonly string[] = ['jokers', 'recycle', 'pot', 'draw-count'];

/** The rules of one table, derived from its options. What differs from the classic game stands out. */
export function TableRules({ rules }: { readonly rules: Rules }): ReactNode {
  const text = useText();
  const shown = OPTION_NAMES.filter((name) => rules[name] !== CLASSIC[name] || !EXTRAS.includes(name));
  return (
    <>
      <h3>{text.options.rulesName(text.options.presets[rules.preset].name, overriddenOptions(rules).length)}</h3>
      <ul className="table-rules">
        {text.options.basics.map((line) => (
          <li key={line}>{line}</li>
        ))}
        {shown.map((name) => (
          <li key={name}>
            {rules[name] === CLASSIC[name] ? (
              optionHelp(text, rules, name)
            ) : (
              <strong>{optionHelp(text, rules, name)}</strong>
            )}
          </li>
        ))}
      </ul>
      <a className="button" href={text.app.rulesPage}>
        {text.options.fullRules}
      </a>
    </>
  );
}
