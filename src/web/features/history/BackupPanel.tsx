import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from 'preact/compat';
import type { Result } from '../../../rules/result.ts';
import { printBackup } from '../../data/backup/backup-file.ts';
import { importFile } from '../../data/backup/import-file.ts';
import type { ImportProblem, Restored } from '../../shared/text/terms/backup.ts';
import { useText } from '../../shared/text/use-text.ts';
import { datedFileName, downloadText } from '../../shared/ui/download.ts';

function exportFile(): void {
  const now = new Date();
  downloadText(datedFileName('kings-corner-backup', now, 'json'), printBackup(now));
}

export function BackupPanel(): ReactNode {
  const say = useText().history.backup;
  const [outcome, setOutcome] = useState<Result<Restored, ImportProblem> | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const isChecking = progress !== null;

  useEffect(() => {
    // Imported matches push this panel down the page.
    if (outcome) report.current?.scrollIntoView({ block: 'center' });
  }, [outcome]);

  async function onChosen({ currentTarget: target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    setOutcome(null);
    setProgress(0);
    setOutcome(await importFile(file, setProgress));
    setProgress(null);
    // So that the same file can be chosen again.
    target.value = '';
  }

  return (
    <section className="panel stack">
      <h2>{say.title}</h2>
      <p>{say.intro}</p>
      <div className="row">
        <button type="button" className="button" onClick={exportFile}>
          {say.export}
        </button>
        <button
          type="button"
          className="button"
          aria-disabled={isChecking}
          onClick={() => isChecking || picker.current?.click()}
        >
          {say.import}
        </button>
        <input ref={picker} type="file" hidden onChange={onChosen} />
      </div>
      <div ref={report}>
        <p role="status">
          <strong>{isChecking ? say.checking : outcome?.ok && say.restored(outcome.value)}</strong>
        </p>
        {isChecking && <progress value={progress} aria-label={say.checking} />}
        {outcome?.ok === false && (
          <p className="problem" role="alert">
            {say.problem(outcome.error)} {say.nothingChanged}
          </p>
        )}
      </div>
    </section>
  );
}
