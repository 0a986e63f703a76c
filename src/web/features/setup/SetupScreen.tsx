import { type ReactNode, useState } from 'preact/compat';
import { type Player, parseName } from '../../../record/players.ts';
import { parseRules } from '../../../record/rules-text.ts';
import type { Rules } from '../../../rules/options.ts';
import { checkRules, checkSetup } from '../../../rules/setup.ts';
import { namedSeats } from '../../data/matches/names.ts';
import { setupChoice } from '../../data/setup/setup-choice.ts';
import { RuleSetsForm } from '../../panels/RuleSetsForm.tsx';
import { playNewMatch } from '../../panels/start-match.ts';
import { RulesForm } from '../../shared/house-rules/RulesForm.tsx';
import type { ScreenProps } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { SeatsForm } from './SeatsForm.tsx';

/** A shared link puts rules, and perhaps their name, in the address. */
export function SetupScreen({ args: [linkedRules, linkedName = ''] }: ScreenProps): ReactNode {
  const text = useText();
  const linked = linkedRules ? parseRules(linkedRules) : null;
  const [seats, setSeats] = useState(setupChoice.get().seats);
  const [rules, setRules] = useState(linked?.ok ? linked.value : setupChoice.get().rules);

  function choose(nextSeats: readonly Player[], nextRules: Rules): void {
    setSeats(nextSeats);
    setRules(nextRules);
    if (!checkRules(nextRules)) setupChoice.set({ ...setupChoice.get(), seats: nextSeats, rules: nextRules });
  }

  const players = namedSeats(text, seats);
  const setupProblem = checkSetup(rules, seats.length);
  const problem = setupProblem
    ? text.setup.problem(setupProblem)
    : players.some(({ name }) => parseName(name) === null) && text.setup.badName;

  function start(): void {
    choose(seats, rules);
    playNewMatch(seats, rules);
  }

  const actions = (
    <>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="button" className="button primary" disabled={Boolean(problem)} onClick={start}>
        {text.setup.start}
      </button>
    </>
  );

  const sharedName = parseName(linkedName) ?? '';
  return (
    <Page title={text.setup.title} actions={actions}>
      {linked?.ok && <p className="panel">{text.setup.linkOpened(sharedName)}</p>}
      {linked?.ok === false && (
        <p className="problem" role="alert">
          {text.setup.badLink} {text.records.explain({ line: null, ...linked.error })}
        </p>
      )}
      <SeatsForm seats={seats} onChange={(next) => choose(next, rules)} />
      <section className="panel stack">
        <h2>{text.setup.rules}</h2>
        <RulesForm rules={rules} onChange={(next) => choose(seats, next)} />
      </section>
      <RuleSetsForm rules={rules} initialName={sharedName} onChoose={(next) => choose(seats, next)} />
    </Page>
  );
}
