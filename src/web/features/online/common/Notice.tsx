import type { ReactNode } from 'preact/compat';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { IconButton } from '../../../shared/ui/IconButton.tsx';
import { nameOf, useTable } from './table-context.ts';

/** The most pressing of: failure on the connection, a refusal, and someone who asks the host for a seat. Null if none. */
export function useNotice(): ReactNode {
  const text = useText();
  const say = text.online;
  const { client, table, isHost } = useTable();
  const { failure } = useObservable(client.connection);
  const notice = useObservable(client.notice);
  const { moves, isOverdue } = useObservable(client.outbox);
  const claim = isHost ? table.claims.at(0) : undefined;

  if (isOverdue || (failure === 'offline' && moves.length > 0)) {
    return <p className="notice">{failure && failure !== 'offline' ? say.notices[failure] : say.unsent.waiting}</p>;
  }
  if (failure) return <p className="notice">{say.notices[failure]}</p>;
  if (notice) {
    return (
      <div className="notice">
        <p>{say.notices[notice]}</p>
        <IconButton icon="close" label={say.dismiss} onClick={client.dismissNotice} />
      </div>
    );
  }
  if (!claim) return null;
  const seat = table.seats.find(({ id }) => id === claim.seatId);
  const answer = (allow: boolean): unknown => client.command({ type: 'answer-claim', claimId: claim.id, allow });
  return (
    <div className="notice asking">
      <p>{seat?.kind === 'bot' ? say.claim.forBot(claim.name, seat.name) : say.claim.forPerson(nameOf(seat))}</p>
      <button type="button" className="button" onClick={() => answer(false)}>
        {say.claim.refuse}
      </button>
      <button type="button" className="button primary" onClick={() => answer(true)}>
        {say.claim.allow}
      </button>
    </div>
  );
}

/** The notice for a page or a dialog. */
export function NoticeBox(): ReactNode {
  return (
    <div className="notice-box" role="alert">
      {useNotice()}
    </div>
  );
}
