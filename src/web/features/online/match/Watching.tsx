import { type ReactNode, useState } from 'preact/compat';
import { isAsking } from '../../../sessions/online/seat-request.ts';
import { pathTo } from '../../../shared/navigation/routing.ts';
import { useWholeText } from '../../../shared/text/use-whole-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { NoticeBox } from '../common/Notice.tsx';
import { isRoundTable, useTable } from '../common/table-context.ts';
import { ComeBackButtons, RequestActions, TakeSeat, useRequestStatus } from '../seats/TakeSeat.tsx';

/** More names than this do not fit where a hand would be, on a phone. */
const NAMES_IN_PLACE = 2;

function ComeBack(): ReactNode {
  const say = useWholeText().online.claim;
  const { seats, room } = useTable().table;
  const absent = seats.filter((seat) => seat.kind === 'person' && seat.away);
  const [isChoosing, setChoosing] = useState(false);
  if (room || absent.length <= NAMES_IN_PLACE) return <ComeBackButtons className="button gold" />;
  return (
    <>
      <button type="button" className="button gold" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {say.wayBack}
      </button>
      {isChoosing && (
        <Dialog title={say.wayBack} onClose={() => setChoosing(false)}>
          <ComeBackButtons className="button" />
        </Dialog>
      )}
    </>
  );
}

/** In place of a hand. A player who is back in another browser lands here, so their way in comes first. */
export function WatchingCover(): ReactNode {
  const say = useWholeText().online.watch;
  const waiting = useRequestStatus();
  return (
    <>
      <p role="status">{waiting ?? say.watching}</p>
      {!waiting && (
        <div className="come-back">
          <ComeBack />
        </div>
      )}
    </>
  );
}

export function WatchingControls(): ReactNode {
  const text = useWholeText();
  const say = text.online.watch;
  const { table } = useTable();
  const [showsForm, setShowsForm] = useState(false);
  return (
    <>
      {table.room && (
        <a className="button shaded" href={pathTo('room', table.room.code)}>
          {text.room.back}
        </a>
      )}
      {table.you === null && !isAsking(table) && !isRoundTable(table) && (
        <button type="button" className="button shaded" onClick={() => setShowsForm(true)}>
          {say.join}
        </button>
      )}
      <RequestActions className="button shaded" />
      {showsForm && (
        <Dialog title={say.join} onClose={() => setShowsForm(false)}>
          <NoticeBox />
          <TakeSeat />
        </Dialog>
      )}
    </>
  );
}
