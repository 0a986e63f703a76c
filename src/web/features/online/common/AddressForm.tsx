import { type InputHTMLAttributes, type ReactNode, useId, useState } from 'preact/compat';

interface Props {
  readonly label: string;
  readonly action: string;
  /** What is said of an address that leads nowhere. */
  readonly problem: string;
  readonly initial?: string;
  /** Of the field and its button. */
  readonly className: string;
  readonly input: InputHTMLAttributes<HTMLInputElement>;
  /** Goes where the typed address leads, or returns false. */
  readonly onGo: (typed: string) => boolean;
  readonly children?: ReactNode;
}

/** One field for a code or a link, and the button that goes there. */
export function AddressForm({
  label,
  action,
  problem,
  initial = '',
  className,
  input,
  onGo,
  children,
}: Props): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const [isBad, setBad] = useState(false);
  return (
    <form
      className="panel stack big-form"
      onSubmit={(event) => {
        event.preventDefault();
        setBad(!onGo(typed));
      }}
    >
      {children}
      <div className={className}>
        <label className="field">
          <span>{label}</span>
          <input
            {...input}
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
          {action}
        </button>
      </div>
      {isBad && (
        <p id={id} className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
