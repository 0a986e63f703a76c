import './match.css';
import type { ReactNode } from 'preact/compat';
import type { TableSession } from '../../../sessions/table-session/session.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { ShareButton } from '../../../shared/ui/ShareButton.tsx';
import { useHint } from '../../../table/hints/use-hint.tsx';
import { TableScreen } from '../../../table/TableScreen.tsx';
import { useAlert } from '../common/Notice.tsx';
import { tableLink, useTable } from '../common/table-context.ts';
import { OnlineMenu } from './OnlineMenu.tsx';
import { ReactButton } from './Reactions.tsx';
import { ResultActions } from './ResultActions.tsx';
import { useSeatNotes } from './seat-notes.tsx';
import { useTurnSignals } from './use-turn-signals.ts';
import { WatchingControls, WatchingCover } from './Watching.tsx';

/** While the table waits for someone who is away, a way to tell them. */
function TellThemButton(): ReactNode {
  const say = useText().online.nudge;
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
  const say = useText().online;
  const { client, table, news } = useTable();
  const state = useObservable(session);
  const { missed, isCurrent } = useObservable(client.catchUp);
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
        controls={<WatchingControls state={state} />}
      />
    );
  }
  return (
    <TableScreen
      {...shared}
      barTools={<ReactButton />}
      tools={hint.button}
      guide={hint.guide}
      notice={isPresent || document.hidden ? news : say.idle}
      statusAction={<TellThemButton />}
      isPaused={!isCurrent}
      // What came before a result is told first.
      resultActions={missed ? null : <ResultActions />}
    />
  );
}
