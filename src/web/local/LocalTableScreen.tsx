import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useHint } from '../coach/use-hint.tsx';
import { storageHealth } from '../storage/store.ts';
import { TableScreen, type TableScreenProps } from '../table/TableScreen.tsx';
import { useText } from '../text/use-text.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { useRest } from '../ui/use-rest.ts';
import type { LocalTable } from './local-table.ts';

function HandOver({ name, onReveal }: { readonly name: string; readonly onReveal: () => void }): ReactNode {
  const text = useText().local;
  // The second half of a double press on End turn must not uncover the next hand.
  const [isResting] = useRest(true);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // It is the only thing to do, and the next player may be using a screen reader.
    button.current?.focus();
  }, []);
  return (
    <>
      <p>{text.passTo(name)}</p>
      <button
        ref={button}
        type="button"
        className="button gold"
        aria-disabled={isResting}
        onClick={isResting ? undefined : onReveal}
      >
        {text.showHand(name)}
      </button>
    </>
  );
}

function useAlert(table: LocalTable, botFailed: boolean): ReactNode {
  const text = useText();
  const { failing } = useObservable(storageHealth);
  const [isDismissed, setDismissed] = useState(false);
  if (botFailed) {
    return (
      <>
        {text.local.botFailed}
        <button type="button" className="button primary" onClick={table.retryBot}>
          {text.app.retry}
        </button>
      </>
    );
  }
  if (!failing || isDismissed) return null;
  return (
    <>
      {text.storage.failing}
      <IconButton icon="close" label={text.app.close} onClick={() => setDismissed(true)} />
    </>
  );
}

/** The table screen with what a game on one device adds: the hand-over, hints, and its own troubles. */
export function LocalTableScreen(props: TableScreenProps & { readonly session: LocalTable }): ReactNode {
  const { session } = props;
  const { handOverTo, players, botFailed, view } = useObservable(session);
  const alert = useAlert(session, botFailed);
  const hint = useHint(view, props.tools === undefined && props.guide === undefined);
  const cover = handOverTo !== null && (
    <HandOver key={handOverTo} name={players[handOverTo].name} onReveal={session.revealHand} />
  );
  return <TableScreen handCover={cover} alert={alert} tools={hint.button} guide={hint.guide} {...props} />;
}
