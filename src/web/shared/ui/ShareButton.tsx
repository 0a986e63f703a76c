import { type ReactNode, useRef, useState } from 'preact/compat';
import { isolateRightToLeft } from '../text/right-to-left.ts';
import { useText } from '../text/use-text.ts';
import { Dialog } from './Dialog.tsx';
import { Icon } from './Icon.tsx';

interface Props {
  readonly label: string;
  /** A link, or a message that holds one. */
  readonly message: string;
  readonly className?: string;
}

type Outcome = 'shared' | 'copied' | 'manual';

async function share(message: string): Promise<Outcome> {
  try {
    if (navigator.share) {
      await navigator.share({ text: message });
      return 'shared';
    }
    await navigator.clipboard.writeText(message);
    return 'copied';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'shared' : 'manual';
  }
}

/** Uses the share sheet, else the clipboard, else shows the text to copy: plain HTTP pages have neither of those. */
export function ShareButton({ label, className = 'button', ...props }: Props): ReactNode {
  const text = useText();
  const message = isolateRightToLeft(props.message);
  const [last, setLast] = useState<{ message: string; outcome: Outcome } | null>(null);
  const outcome = last?.message === message ? last.outcome : null;
  const shown = useRef<HTMLTextAreaElement>(null);

  function copySelection(): void {
    shown.current?.select();
    // Deprecated, yet the only way to copy on a plain HTTP page.
    if (document.execCommand('copy')) setLast({ message, outcome: 'copied' });
  }

  return (
    <>
      <button
        type="button"
        className={className}
        onClick={async () => setLast({ message, outcome: await share(message) })}
      >
        <Icon name={outcome === 'copied' ? 'check' : 'share'} />
        <span aria-live={last ? 'polite' : 'off'}>{outcome === 'copied' ? text.app.copied : label}</span>
      </button>
      {outcome === 'manual' && (
        <Dialog
          title={label}
          onClose={() => setLast(null)}
          actions={
            <button type="button" className="button primary" onClick={copySelection}>
              {text.app.copy}
            </button>
          }
        >
          <label className="field">
            <span>{text.app.copyThis}</span>
            <textarea ref={shown} readOnly rows={4} value={message} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
