import './dialog.css';
import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'preact/compat';
import { observable } from '../state/observable.ts';
import { useText } from '../text/use-text.ts';
import { absorbSecondTap, SECOND_TAP_MS } from './double-tap.ts';
import { IconButton } from './IconButton.tsx';

const LIVE = '[aria-live]:not([aria-live="off"]), [role="alert"], [role="status"], [role="log"]';
/** The live regions that are read whole. Of the others, only what changed is read. */
const ATOMIC = '[role="alert"], [role="status"], [aria-atomic="true"]';

/** How many dialogs are open. */
export const openDialogs = observable(0);

/** A screen reader takes all that a closing dialog uncovers for news, so old announcements must be gone by then. */
export function useOnDialogClosed(forget: () => void): void {
  const onClosed = useEffectEvent(forget);
  useLayoutEffect(() => {
    let open = openDialogs.get();
    return openDialogs.subscribe(() => {
      if (openDialogs.get() < open) onClosed();
      open = openDialogs.get();
    });
  }, []);
}

function newsOf({ target, addedNodes, type }: MutationRecord, dialog: Element): Node[] {
  const changed = type === 'characterData' ? [target] : [...addedNodes];
  return changed.flatMap((node) => {
    const region = (node instanceof Element ? node : node.parentElement)?.closest(LIVE);
    if (
      !region ||
      dialog.contains(region) ||
      region.matches('.live-relay') ||
      node.parentElement?.closest('[aria-hidden="true"]')
    )
      return [];
    return region.matches(ATOMIC) ? region : node;
  });
}

/** A modal dialog silences every live region outside it. This one, inside the dialog, says what they would have. */
function LiveRelay(): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useOnDialogClosed(() => ref.current?.replaceChildren());
  useLayoutEffect(() => {
    const relay = ref.current;
    const dialog = relay?.closest('dialog');
    if (!relay || !dialog) return;
    const observer = new MutationObserver((records) => {
      const news = [...new Set(records.flatMap((record) => newsOf(record, dialog)))];
      const lines = news.map((node) => Object.assign(document.createElement('p'), { textContent: node.textContent }));
      relay.append(...lines);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, []);
  return <div ref={ref} className="visually-hidden live-relay" aria-live="polite" />;
}

interface Props {
  readonly title: string;
  /** A screen reader may say a dialog's name before its title. One whose title is news has a name of its own. */
  readonly name?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
  /** Buttons that stay in view under the content. */
  readonly actions?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, name, onClose, children, actions }: Props): ReactNode {
  const text = useText();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [isArriving, setArriving] = useState(true);
  const pressedBackdrop = useRef(false);

  useEffect(() => {
    const timer = setTimeout(() => setArriving(false), SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    openDialogs.set(openDialogs.get() + 1);
    // Orca says nothing if the heading itself takes the focus, and reads everything if the dialog does.
    dialog?.querySelector<HTMLElement>('.dialog-title')?.focus();
    return () => {
      // Closing while it is still in the page gives the focus back to where it was.
      dialog?.close();
      openDialogs.set(openDialogs.get() - 1);
      absorbSecondTap();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click on the backdrop
    <dialog
      ref={ref}
      className="dialog"
      data-arriving={isArriving || undefined}
      aria-label={name}
      aria-labelledby={name ? undefined : titleId}
      onCancel={(event) => {
        // A file picker's and a nested dialog's cancel arrive here too.
        if (event.target === event.currentTarget) onClose();
      }}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === event.currentTarget;
      }}
      onClick={(event) => {
        // Not on the press: the dialog would be gone when the finger lifts, and the tap would go to the page.
        if (pressedBackdrop.current && event.target === event.currentTarget) onClose();
      }}
    >
      <div className="dialog-head">
        <div className="dialog-title" tabIndex={-1}>
          <h2 id={titleId}>{title}</h2>
        </div>
        <IconButton icon="close" label={text.app.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long content must scroll by keyboard */}
      <section className="dialog-body" tabIndex={0} aria-label={text.app.contents}>
        {children}
      </section>
      {actions && <footer>{actions}</footer>}
      <LiveRelay />
    </dialog>
  );
}
