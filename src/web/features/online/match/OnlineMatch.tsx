import './match.css';
import { type ReactNode, useEffect, useState } from 'preact/compat';
import { REACTIONS, type Reaction } from '../../../../protocol/table.ts';
import { isMyTurn, type SeatView } from '../../../../rules/view.ts';
import { dealKey, type TableSession } from '../../../sessions/table-session/session.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useWholeText } from '../../../shared/text/use-whole-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { IconButton } from '../../../shared/ui/IconButton.tsx';
import { ShareButton } from '../../../shared/ui/ShareButton.tsx';
import { useHint } from '../../../table/hints/use-hint.tsx';
import { TableScreen } from '../../../table/TableScreen.tsx';
import { useAlert } from '../common/Notice.tsx';
import { ReactionFace } from '../common/ReactionFace.tsx';
import { tableLink, useTable } from '../common/table-context.ts';
import { OnlineMenu } from './OnlineMenu.tsx';
import { ResultActions } from './ResultActions.tsx';
import { useSeatNotes } from './seat-notes.tsx';
import { WatchingControls, WatchingCover } from './Watching.tsx';

function ReactButton(): ReactNode {
  const { label } = useWholeText().online.reactions;
  const { client } = useTable();
  const [isOpen, setOpen] = useState(false);
  function react(reaction: Reaction): void {
    setOpen(false);
    void client.command({ type: 'react', reaction });
  }
  return (
    <>
      <IconButton icon="smile" label={label} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <div className="reaction-choices">
            {REACTIONS.map((reaction) => (
              <button key={reaction} type="button" className="button" onClick={() => react(reaction)}>
                <ReactionFace reaction={reaction} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

const BUZZ = [120, 80, 120];

/** Makes a turn hard to miss for someone who is looking elsewhere. The table screen adds the chime. */
function useTurnSignals(view: SeatView): void {
  const text = useWholeText();
  const turn = isMyTurn(view) ? `${dealKey(view)} ${view.turns.length}` : null;

  useEffect(() => {
    if (turn !== null) navigator.vibrate?.(BUZZ);
  }, [turn]);

  useEffect(() => {
    if (turn === null) return;
    document.title = `● ${text.table.turnOf({ name: '', isYou: true })} · ${text.app.name}`;
    return () => {
      document.title = text.app.name;
    };
  }, [turn, text]);
}

/** While the table waits for someone who is away, a way to tell them. */
function TellThemButton(): ReactNode {
  const say = useWholeText().online.nudge;
  const open = useTable();
  const { view, seats, you } = open.table;
  const mover = seats[view?.turn ?? -1];
  if (mover?.kind !== 'person' || !mover.away || mover.standIn || view?.turn === you) return null;
  return (
    <ShareButton
      className="icon-button tell-them"
      label={say.share}
      message={say.message(mover.name, tableLink(open))}
    />
  );
}

/** The table screen with what playing apart adds. */
export function OnlineMatch({ session }: { readonly session: TableSession }): ReactNode {
  const say = useWholeText().online;
  const { client, table, news } = useTable();
  const state = useObservable(session);
  const { missed, isCurrent } = useObservable(client.unseen);
  const isPresent = useObservable(client.presence);
  const hint = useHint(state, table.settings.hints);
  useTurnSignals(state.view);
  const shared = { session, menu: <OnlineMenu />, seatNote: useSeatNotes(), alert: useAlert() };
  if (state.view.seat === null) {
    return (
      <TableScreen
        {...shared}
        notice={news}
        handCover={<WatchingCover />}
        controls={<WatchingControls />}
        resultActions={<ResultActions />}
      />
    );
  }
  return (
    <TableScreen
      {...shared}
      barTools={<ReactButton />}
      tools={hint.button}
      guide={hint.guide}
      notice={isPresent || document.hidden ? news : `${news} ${say.idle}`.trim()}
      statusAction={<TellThemButton />}
      isPaused={!isCurrent}
      // What came before a result is told first.
      resultActions={missed ? null : <ResultActions />}
    />
  );
}
