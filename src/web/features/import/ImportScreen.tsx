import { type ChangeEvent, type ReactNode, useState } from 'preact/compat';
import { randomId } from '../../../random/secure.ts';
import { MAX_RECORD_BYTES } from '../../../record/decode.ts';
import type { Match } from '../../../record/match.ts';
import { parseRecord } from '../../../record/read.ts';
import { rememberMatch } from '../../data/matches/finished-matches.ts';
import { useMatchStarter } from '../../panels/use-match-starter.tsx';
import { goTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';

function stepThrough(match: Match): void {
  const id = randomId();
  rememberMatch(id, match, 'imported');
  goTo('replay', id);
}

/** Opens a `.kic` record from a file or from pasted text. */
export function ImportScreen(): ReactNode {
  const text = useText();
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [match, setMatch] = useState<Match | null>(null);
  const starter = useMatchStarter({ imported: true });

  function read(input: string | Uint8Array): void {
    const record = parseRecord(input);
    setProblem(record.ok ? null : text.records.explain(record.error));
    setMatch(record.ok ? record.value : null);
  }

  async function readFile({ currentTarget: target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    try {
      // One byte past the limit is enough to refuse a huge file.
      read(new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()));
    } catch {
      setMatch(null);
      setProblem(text.records.unreadable);
    }
    // So that the same file can be chosen again once it is mended.
    target.value = '';
  }

  const outcome = match ? (
    <>
      <p role="status">
        {text.records.found(
          match.players.map((player) => player.name),
          match.deal.number,
          match.deal.phase === 'match-over',
        )}
      </p>
      <button type="button" className="button primary" onClick={() => starter.start(match)}>
        {match.deal.phase === 'match-over' ? text.records.showResult : text.records.playOn}
      </button>
      <button type="button" className="button" onClick={() => stepThrough(match)}>
        {text.records.replay}
      </button>
    </>
  ) : (
    problem && (
      <p className="problem" role="alert">
        {problem}
      </p>
    )
  );

  return (
    <Page title={text.records.title} actions={outcome}>
      <label className="panel field">
        <span>{text.records.chooseFile}</span>
        <input type="file" onChange={readFile} />
      </label>
      <div className="panel stack">
        <label className="field">
          <span>{text.records.paste}</span>
          <textarea
            rows={7}
            spellcheck={false}
            autoCapitalize="off"
            value={pasted}
            onChange={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <button type="button" className="button" onClick={() => read(pasted)}>
          {text.records.read}
        </button>
      </div>
      {starter.dialog}
    </Page>
  );
}
