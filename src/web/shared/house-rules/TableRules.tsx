import './house-rules.css';
import type { ReactNode } from 'preact/compat';
import type { Rules } from '../../../rules/options.ts';
import { useText } from '../text/use-text.ts';
import { rulesTitle } from './option-text.ts';
import { ruleLines } from './rule-lines.ts';

interface Props {
  readonly rules: Rules;
  /** What the family calls these rules. */
  readonly name?: string;
}

/** The rules of one table. What differs from the classic game stands out, and comes first. */
export function TableRules({ rules, name }: Props): ReactNode {
  const text = useText();
  const lines = ruleLines(text, rules).toSorted((one, other) => Number(one.isClassic) - Number(other.isClassic));
  return (
    <>
      <h3>{name ? <bdi>{name}</bdi> : rulesTitle(text, rules)}</h3>
      {name && <p className="soft">{rulesTitle(text, rules)}</p>}
      <ul className="table-rules">
        {lines.map(({ line, isClassic }) => (
          <li key={line}>{isClassic ? line : <strong>{line}</strong>}</li>
        ))}
      </ul>
      <a className="button" href={text.app.rulesPage}>
        {text.options.fullRules}
      </a>
    </>
  );
}
