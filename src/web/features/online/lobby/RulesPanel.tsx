import { type ReactNode, useState } from 'preact/compat';
import { printRules } from '../../../../record/rules-text.ts';
import { overriddenOptions, type Rules } from '../../../../rules/options.ts';
import { checkSetup, MIN_PLAYERS } from '../../../../rules/setup.ts';
import { setupChoice } from '../../../data/setup/setup-choice.ts';
import { PrintRulesButton } from '../../../shared/house-rules/PrintRulesButton.tsx';
import { TableRules } from '../../../shared/house-rules/TableRules.tsx';
import { useWholeText } from '../../../shared/text/use-whole-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { NoticeBox } from '../common/Notice.tsx';
import { useTable } from '../common/table-context.ts';
import { mostSeats, RulesChooser } from './RulesChooser.tsx';

interface Props {
  readonly rules: Rules;
  /** Heads them on the screen, where they are not a table's. */
  readonly title?: string;
  /** Heads them on paper. */
  readonly name?: string;
  /** How many the rules must have cards for. */
  readonly players: number;
  /** Tells of a refusal, inside the dialog. */
  readonly notice?: ReactNode;
  /** Resolves to whether they were taken. Absent for someone who may only read them. */
  readonly onSave?: (rules: Rules) => Promise<boolean>;
}

function ChangeRules({
  players,
  notice,
  onSave,
  onClose,
  ...props
}: Props & { readonly onClose: () => void }): ReactNode {
  const text = useWholeText();
  const [rules, setRules] = useState(props.rules);
  const problem = checkSetup(rules, players);

  async function save(): Promise<void> {
    if (!(await onSave?.(rules))) return;
    // No stalling is one switch wherever it stands, so the next game on this device has it too.
    const last = setupChoice.get();
    if (rules.stalling !== props.rules.stalling) {
      setupChoice.set({ ...last, rules: { ...last.rules, stalling: rules.stalling } });
    }
    onClose();
  }

  const actions = (
    <>
      {notice}
      {problem && (
        <p className="problem" role="alert">
          {text.setup.problem(problem)}
        </p>
      )}
      <button type="button" className="button primary" disabled={problem !== null} onClick={save}>
        {text.online.lobby.useRules}
      </button>
    </>
  );
  return (
    <Dialog title={text.online.lobby.changeRules} onClose={onClose} actions={actions}>
      <RulesChooser title={text.setup.rules} rules={rules} onChange={setRules} />
    </Dialog>
  );
}

/** The rules in brief, with the way to read them all and to change them. */
export function RulesSummary(props: Props): ReactNode {
  const text = useWholeText();
  const { rules, onSave } = props;
  const noStalling = text.options.stalling.values.no;
  const [dialog, open] = useState<'read' | 'change' | null>(null);
  return (
    <section className="panel stack">
      <h2>{text.options.rulesName(text.options.presets[rules.preset].name, overriddenOptions(rules).length)}</h2>
      <p className="soft">{text.options.target.help(rules)}</p>
      {rules.stalling === 'no' && <p className="soft">{text.labelled(noStalling.name, noStalling.help)}</p>}
      <div className="row even">
        <button type="button" className="button" onClick={() => open('read')}>
          {text.online.lobby.readRules}
        </button>
        {onSave && (
          <button type="button" className="button" onClick={() => open('change')}>
            {text.online.lobby.changeRules}
          </button>
        )}
      </div>
      {dialog === 'read' && (
        <Dialog
          title={props.title ?? text.table.dialogs.rules}
          onClose={() => open(null)}
          actions={<PrintRulesButton rules={rules} name={props.name} />}
        >
          <TableRules rules={rules} />
        </Dialog>
      )}
      {dialog === 'change' && onSave && <ChangeRules {...props} onClose={() => open(null)} />}
    </section>
  );
}

export function RulesPanel(): ReactNode {
  const { client, table, isHost } = useTable();
  const free = table.seats.filter(({ kind }) => kind === 'open');

  async function save(rules: Rules): Promise<boolean> {
    // Larger hands leave cards for fewer players.
    const surplus = free.toReversed().slice(0, Math.max(0, table.seats.length - mostSeats(rules)));
    for (const { id } of surplus) await client.command({ type: 'remove-seat', seatId: id });
    return client.command({ type: 'configure', rules: printRules(rules) });
  }

  const players = Math.max(MIN_PLAYERS, table.seats.length - free.length);
  return (
    <RulesSummary rules={table.rules} players={players} notice={<NoticeBox />} onSave={isHost ? save : undefined} />
  );
}
