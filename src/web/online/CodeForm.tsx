import { type ReactNode, useId, useState } from 'react';
import { parseCode } from '../../protocol/codes.ts';
import { goTo } from '../app/navigation.ts';
import { useText } from '../text/use-text.ts';

/** Joins a table by the code that someone has read out. A pasted invitation works too. */
export function CodeForm({ initial = '' }: { readonly initial?: string }): ReactNode {
  const text = useText().online.join;
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const [isBad, setBad] = useState(false);

  function submit(): void {
    const code = parseCode(/#\/table\/(\w+)/i.exec(typed)?.[1] ?? typed);
    setBad(code === null);
    if (code) goTo('table', code);
  }

  return (
    <form
      className="panel stack big-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <h2>{text.title}</h2>
      <div className="code-entry">
        <label className="field">
          <span>{text.code}</span>
          <input
            autoComplete="off"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            aria-describedby={isBad ? id : undefined}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
        <button type="submit" className="button primary">
          {text.go}
        </button>
      </div>
      {isBad && (
        <p id={id} className="problem" role="alert">
          {text.badCode}
        </p>
      )}
    </form>
  );
}
