import { type ReactNode, useState } from 'preact/compat';
import { randomId, secureRandom } from '../../../random/secure.ts';
import { checkRules, MAX_PLAYERS, MIN_PLAYERS } from '../../../rules/setup.ts';
import { type PadSetup, padSetup } from '../../data/family/pad-forms.ts';
import { facesOf, seatOf } from '../../data/family/people.ts';
import { namedSeats } from '../../data/matches/names.ts';
import { type Pad, savePad } from '../../data/matches/pad.ts';
import { PeopleForm } from '../../panels/PeopleForm.tsx';
import { RuleSetsForm } from '../../panels/RuleSetsForm.tsx';
import { StartButton } from '../../panels/StartButton.tsx';
import { RulesForm } from '../../shared/house-rules/RulesForm.tsx';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { absorbSecondTap } from '../../shared/ui/double-tap.ts';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Page } from '../../shared/ui/Page.tsx';
import { canRescore } from './model/card-keys.ts';
import { returnToSheet } from './sheet-history.ts';

const BY_CHANCE = -1;

interface Choice extends PadSetup {
  readonly leader: number;
}

interface FormProps {
  readonly choice: Choice;
  readonly onChange: (choice: Choice) => void;
  /** Whether deals have been entered, which hold a hand for each of these seats. */
  readonly isUnderWay?: boolean;
}

function PadForm({ choice, onChange, isUnderWay = false }: FormProps): ReactNode {
  const text = useText();
  const { people, rules, leader } = choice;
  const names = namedSeats(text, people.map(seatOf)).map(({ name }) => name);
  return (
    <>
      <section className="panel stack">
        <h2>{text.setup.players}</h2>
        <PeopleForm
          people={people}
          min={MIN_PLAYERS}
          max={MAX_PLAYERS}
          isFixed={isUnderWay}
          onChange={(next) =>
            onChange({ rules, people: next, leader: next.length < people.length ? BY_CHANCE : leader })
          }
        />
        <small>{text.pad.order}</small>
        <SelectField
          label={text.pad.firstLeader}
          choices={isUnderWay ? [...names.keys()] : [BY_CHANCE, ...names.keys()]}
          nameOf={(seat) => names[seat] ?? text.pad.byChance}
          value={leader}
          onChange={(seat) => onChange({ ...choice, leader: seat })}
        />
      </section>
      <section className="panel stack">
        <h2>{text.setup.rules}</h2>
        <RulesForm rules={rules} onChange={(next) => onChange({ ...choice, rules: next })} />
      </section>
      <RuleSetsForm rules={rules} initialName="" onChoose={(next) => onChange({ ...choice, rules: next })} />
    </>
  );
}

function keep(id: string, { people, rules, leader }: Choice, deals: Pad['deals']): void {
  savePad(id, {
    players: people.map(seatOf),
    options: { faces: facesOf(people) },
    rules,
    leader: leader === BY_CHANCE ? secureRandom(people.length) : leader,
    deals,
  });
  absorbSecondTap();
  returnToSheet(id);
}

export function NewPad(): ReactNode {
  const text = useText();
  const [choice, setChoice] = useState<Choice>({ ...padSetup.get(), leader: BY_CHANCE });
  const { people, rules } = choice;

  function choose(next: Choice): void {
    setChoice(next);
    if (!checkRules(next.rules)) padSetup.set({ people: next.people, rules: next.rules });
  }

  const start = (): void => keep(randomId(), choice, []);
  return (
    <Page
      title={text.family.pad.title}
      back={pathTo('family')}
      actions={<StartButton label={text.pad.start} seats={people.map(seatOf)} rules={rules} onStart={start} />}
    >
      <PadForm choice={choice} onChange={choose} />
    </Page>
  );
}

export function EditPad({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const text = useText().pad;
  const [choice, setChoice] = useState<Choice>({
    people: pad.players.map(({ name }, seat) => ({ name, face: pad.options?.faces?.[seat] ?? '' })),
    rules: pad.rules,
    leader: pad.leader,
  });
  const { people, rules } = choice;
  const entered = pad.deals.flatMap(({ hands }) => hands);
  const problem = !checkRules(rules) && !canRescore(entered, pad.rules, rules) && text.cannotRescore;
  const save = (): void => keep(id, choice, pad.deals);
  return (
    <Page
      title={text.setup}
      back={pathTo('pad', id)}
      actions={
        <StartButton label={text.save} seats={people.map(seatOf)} rules={rules} problem={problem} onStart={save} />
      }
    >
      <PadForm choice={choice} onChange={setChoice} isUnderWay={pad.deals.length > 0} />
    </Page>
  );
}
