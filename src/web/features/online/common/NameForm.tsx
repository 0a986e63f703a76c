import { type ReactNode, useId, useState } from 'preact/compat';
import { parseName } from '../../../../record/players.ts';
import { onlineName } from '../../../data/online/my-tables.ts';
import { wakeSound } from '../../../shared/sound/sounds.ts';
import { useText } from '../../../shared/text/use-text.ts';

interface Props {
  readonly action: string;
  readonly initial?: string;
  /** Resolves to what went wrong, in words, or to null. */
  readonly onSubmit: (name: string) => Promise<string | null>;
}

/** One name and one button. The name is remembered for the next table. */
export function NameForm({ action, initial = onlineName.get(), onSubmit }: Props): ReactNode {
  const text = useText().online;
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);

  async function submit(): Promise<void> {
    const name = parseName(typed);
    if (name === null) return setProblem(typed.trim() === '' ? text.nameMissing : text.notices['bad-name']);
    // This may be the last press before the first turn's chime.
    wakeSound();
    onlineName.set(name);
    setBusy(true);
    setProblem(await onSubmit(name));
    setBusy(false);
  }

  return (
    <form
      className="stack big-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void submit();
      }}
    >
      <label className="field">
        <span>{text.yourName}</span>
        <input
          autoComplete="given-name"
          autoCapitalize="words"
          enterKeyHint="go"
          dir="auto"
          aria-describedby={problem ? id : undefined}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p id={id} className="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" className="button primary" aria-disabled={isBusy}>
        {action}
      </button>
    </form>
  );
}
