import { type ReactNode, useContext } from 'preact/compat';
import { scoreSheet } from '../../../../record/match.ts';
import { printRules } from '../../../../record/rules-text.ts';
import { useEntry } from '../../../data/matches/use-entry.ts';
import { historyId } from '../../../data/online/collect-matches.ts';
import { useStallingOffer } from '../../../data/setup/offers.ts';
import { setupChoice } from '../../../data/setup/setup-choice.ts';
import { stayDuringReview } from '../../../sessions/online/clients.ts';
import { pathTo } from '../../../shared/navigation/routing.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useWholeText } from '../../../shared/text/use-whole-text.ts';
import { NoticeBox } from '../common/Notice.tsx';
import { RoomContext } from '../common/room-context.ts';
import { TakeAlongButton } from '../common/TakeAlongButton.tsx';
import { TallyLine } from '../common/Tally.tsx';
import { isRoundTable, nameOf, useTable } from '../common/table-context.ts';
import { useCountdown } from './use-countdown.ts';

/** Who is ready and who is waited for. The seconds stay out of the live region, which would read each one. */
function Readiness({ isOver }: { readonly isOver: boolean }): ReactNode {
  const say = useWholeText().online.next;
  const { table } = useTable();
  const seconds = useCountdown('nextDealIn');
  const people = table.seats.filter((seat) => seat.kind === 'person');
  const ready = people.filter((seat) => seat.ready);
  const awaited = people.filter((seat) => !seat.ready && !seat.away);
  const isAwaited = awaited.some((seat) => seat === table.seats[table.you ?? -1]);
  let words = '';
  if (ready.length > 0 && isAwaited) words = (isOver ? say.wantRematch : say.areReady)(ready.map(nameOf));
  else if (!isAwaited && awaited.length > 0) words = say.waitingFor(awaited.map(nameOf));
  return (
    <p className="readiness soft">
      <span role="status">{words}</span> {seconds !== null && <span role="timer">{say.startsIn(seconds)}</span>}
    </p>
  );
}

/** Once, for a host whose match had an impasse. It leads to the lobby, where everyone sees the rules before they play. */
function StallingOffer(): ReactNode {
  const text = useWholeText();
  const { name, help } = text.options.stalling.values.no;
  const { client, table } = useTable();
  const finished = useObservable(client.finished);
  const hadImpasse =
    finished?.number === table.match && scoreSheet(finished.match).some(({ ending }) => ending === 'impasse');

  async function accept(): Promise<void> {
    const rules = printRules({ ...table.rules, stalling: 'no' });
    if (!(await client.command({ type: 'reopen' })) || !(await client.command({ type: 'configure', rules }))) return;
    const choice = setupChoice.get();
    setupChoice.set({ ...choice, rules: { ...choice.rules, stalling: 'no' } });
  }

  return (
    useStallingOffer(hadImpasse, table.rules, historyId(table.code, table.match), 0) && (
      <button type="button" className="button stalling-offer" onClick={accept}>
        {text.online.next.endStandoffs(name)} <small>{help}</small>
      </button>
    )
  );
}

/** Under a deal's result: going on together. */
export function ResultActions(): ReactNode {
  const text = useWholeText();
  const say = text.online.next;
  const { client, table, isHost } = useTable();
  const id = historyId(table.code, table.match);
  const isKept = Boolean(useEntry(id));
  const isOver = table.view?.phase === 'match-over';
  const me = table.you === null ? null : table.seats[table.you];
  const isReady = me?.kind === 'person' && me.ready;

  function goOn(): void {
    if (!isReady) void client.connection.deliver({ type: 'ready', version: table.version });
  }

  const runsRounds = useContext(RoomContext)?.mayRun;
  const toRoom = isOver && table.room && (
    <a className={isRoundTable(table) ? 'button primary' : 'button'} href={pathTo('room', table.room.code)}>
      {text.room.back}
    </a>
  );
  if (isOver && isRoundTable(table)) {
    return (
      <>
        <NoticeBox />
        <p className="readiness soft">{runsRounds ? text.room.round.youStart : text.room.round.stayHere}</p>
        {toRoom}
      </>
    );
  }
  return (
    <>
      <NoticeBox />
      {isOver && <TallyLine />}
      {isOver && isHost && <StallingOffer />}
      <Readiness isOver={isOver} />
      {isOver && isHost && isReady && (
        <button type="button" className="button start-now" onClick={() => client.command({ type: 'rematch' })}>
          {say.startNow}
        </button>
      )}
      {isOver && isKept && (
        <a className="button" href={pathTo('review', id)} onClick={() => stayDuringReview(table.code, id)}>
          {text.result.review}
        </a>
      )}
      {isOver && isKept && <TakeAlongButton />}
      {isOver && isHost && (
        <button type="button" className="button" onClick={() => client.command({ type: 'reopen' })}>
          {say.reopen}
        </button>
      )}
      {toRoom}
      {me && (
        <button type="button" className="button primary" aria-disabled={isReady} onClick={goOn}>
          {isOver ? text.result.rematch : text.result.nextDeal}
        </button>
      )}
    </>
  );
}
