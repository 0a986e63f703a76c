import './television.css';
import type { ReactNode } from 'preact/compat';
import { playerIn } from '../../../sessions/online/players.ts';
import type { TableSession } from '../../../sessions/table-session/session.ts';
import { Face } from '../../../shared/faces/Face.tsx';
import { faceOf } from '../../../shared/faces/faces.ts';
import { pathTo } from '../../../shared/navigation/routing.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useWholeText } from '../../../shared/text/use-whole-text.ts';
import { TableScreen } from '../../../table/TableScreen.tsx';
import { failureWords } from '../common/Notice.tsx';
import { QrCode } from '../common/QrCode.tsx';
import { isLinkPending, ReachNote } from '../common/Reach.tsx';
import { SpokenCode } from '../common/SpokenCode.tsx';
import { TallyLine } from '../common/Tally.tsx';
import { nameOf, tableLink, useShownTable } from '../common/table-context.ts';
import { useSeatNotes } from '../match/seat-notes.tsx';

/** `back` is where this screen goes to play. */
export function ScreenButtons({ back }: { readonly back: string }): ReactNode {
  const say = useWholeText().television;
  const toggle = (): unknown =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <>
      {document.fullscreenEnabled && (
        <button type="button" className="button" onClick={toggle}>
          {say.fullScreen}
        </button>
      )}
      <a className="button" href={back}>
        {say.playHere}
      </a>
    </>
  );
}

function Gathering({ trouble }: { readonly trouble: string | null }): ReactNode {
  const text = useWholeText();
  const { code, title, seats, host } = useShownTable().table;
  return (
    <main className="gathering">
      <h1>{title ?? text.app.name}</h1>
      <ul aria-label={text.online.seats.title} aria-live="polite">
        {seats.map(
          (seat, place) =>
            seat.kind !== 'open' && (
              <li key={seat.id}>
                <Face
                  id={faceOf(playerIn(seat), place, seat.kind === 'person' ? seat.face : null, seats.map(playerIn))}
                />
                <bdi>{seat.name}</bdi>
              </li>
            ),
        )}
      </ul>
      <p role="status">{trouble ?? text.television.willStart(nameOf(seats[host]))}</p>
      <div className="row">
        <ScreenButtons back={pathTo('table', code)} />
      </div>
    </main>
  );
}

function Playing({ session, trouble }: { readonly session: TableSession; readonly trouble: string | null }): ReactNode {
  const { code } = useShownTable().table;
  return (
    <TableScreen
      session={session}
      menu={<ScreenButtons back={pathTo('table', code)} />}
      seatNote={useSeatNotes()}
      alert={trouble}
      controls={false}
      resultActions={<TallyLine />}
    />
  );
}

/** The table for a whole room: the piles large, the players, and the way to join. It has no hand to show. */
export function Television(): ReactNode {
  const text = useWholeText();
  const shown = useShownTable();
  const session = useObservable(shown.client.session);
  const { failure } = useObservable(shown.client.connection);
  const trouble = failure && failureWords(text, failure);
  const hasLink = !isLinkPending(shown.info);
  const isPlaying = shown.table.view !== null && session !== null;
  return (
    <div className="television felt" data-playing={isPlaying || undefined}>
      {isPlaying ? <Playing session={session} trouble={trouble} /> : <Gathering trouble={trouble} />}
      <aside className="panel" aria-label={text.online.invite.title}>
        {hasLink && <QrCode link={tableLink(shown)} label={text.online.invite.qr} />}
        <div className="stack">
          {hasLink && <h2>{text.television.scan}</h2>}
          <SpokenCode label={text.online.invite.code} code={shown.table.code} />
          <ReachNote info={shown.info} />
          <TallyLine />
        </div>
      </aside>
    </div>
  );
}
