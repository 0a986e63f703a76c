import { type ReactNode, useId, useState } from 'preact/compat';
import { parseTableAddress } from '../../data/online/table-links.ts';
import { goTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';

/** Joins a table by the code that someone has read out. A pasted invitation or personal link works too. */
export function CodeForm({ initial = '' }: { readonly initial?: string }): ReactNode {
  const text = useText().online.join;
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const [isBad, setBad] = useState(false);

  function submit(): void {
    const address = parseTableAddress(typed);
    setBad(address === null);
    if (address) goTo('table', address.code, ...(address.token ? [address.token] : []));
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
      <p className="soft">{text.help}</p>
      <div className="code-entry">
        <label className="field">
          <span>{text.code}</span>
          <input
            autoComplete="off"
            autoCapitalize="characters"
            // Set as a property, where the word "off" would count as true.
            autocorrect=""
            spellcheck={false}
            enterKeyHint="go"
            aria-describedby={isBad ? id : undefined}
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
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
