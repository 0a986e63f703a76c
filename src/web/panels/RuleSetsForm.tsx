import './rule-sets.css';
import { type ReactNode, useState } from 'preact/compat';
import { parseName } from '../../record/players.ts';
import { printRules } from '../../record/rules-text.ts';
import type { Rules } from '../../rules/options.ts';
import { checkRules } from '../../rules/setup.ts';
import { forgetRuleSet, ruleSets, saveRuleSet } from '../data/setup/rule-sets.ts';
import { linkTo } from '../shared/navigation/routing.ts';
import { useObservable } from '../shared/state/use-observable.ts';
import { useText } from '../shared/text/use-text.ts';
import { ConfirmDialog } from '../shared/ui/ConfirmDialog.tsx';
import { IconButton } from '../shared/ui/IconButton.tsx';
import { ShareButton } from '../shared/ui/ShareButton.tsx';

interface Props {
  readonly rules: Rules;
  readonly initialName: string;
  readonly onChoose: (rules: Rules) => void;
}

/** Names, saves and shares a family's own rules. */
export function RuleSetsForm({ rules, initialName, onChoose }: Props): ReactNode {
  const text = useText().setup;
  const sets = useObservable(ruleSets);
  const [typed, setTyped] = useState(initialName);
  const [isNameBad, setNameBad] = useState(false);
  const [asking, setAsking] = useState<{ name: string; to: 'replaceSet' | 'forgetSet' } | null>(null);
  const name = parseName(typed);
  const written = printRules(rules);
  const isPlayable = checkRules(rules) === null;

  function save(): void {
    setNameBad(name === null);
    if (name === null) return;
    if (sets.some((set) => set.name === name && printRules(set.rules) !== written))
      setAsking({ name, to: 'replaceSet' });
    else saveRuleSet({ name, rules });
  }

  return (
    <section className="panel stack">
      <h2>{text.ownRules}</h2>
      {sets.map((set) => (
        <div key={set.name} className="rule-set">
          <button
            type="button"
            className={printRules(set.rules) === written ? 'button primary' : 'button'}
            aria-pressed={printRules(set.rules) === written}
            onClick={() => {
              setTyped(set.name);
              onChoose(set.rules);
            }}
          >
            <bdi>{set.name}</bdi>
          </button>
          <IconButton
            icon="close"
            label={text.forgetSet(set.name).title}
            onClick={() => setAsking({ name: set.name, to: 'forgetSet' })}
          />
        </div>
      ))}
      <label className="field">
        <span>{text.setName}</span>
        <input
          autoComplete="off"
          placeholder={text.setNameExample}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {isNameBad && (
        <p className="problem" role="alert">
          {text.badName}
        </p>
      )}
      {isPlayable && (
        <div className="row">
          <button type="button" className="button" onClick={save}>
            {text.saveSet}
          </button>
          <ShareButton label={text.shareSet} message={linkTo('setup', written, ...(name ? [name] : []))} />
        </div>
      )}
      {asking && (
        <ConfirmDialog
          question={text[asking.to](asking.name)}
          onConfirm={() =>
            asking.to === 'forgetSet' ? forgetRuleSet(asking.name) : saveRuleSet({ name: asking.name, rules })
          }
          onClose={() => setAsking(null)}
        />
      )}
    </section>
  );
}
