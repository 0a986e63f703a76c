import { type ReactNode, useState } from 'preact/compat';
import { tokenFor } from '../../../data/online/my-tables.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { NameForm } from '../common/NameForm.tsx';
import { nameOf, useTable } from '../common/table-context.ts';

/** "I am Bo", for each person who is away and may be back in this browser. */
export function ComeBackButtons({ className }: { readonly className: string }): ReactNode {
  const say = useText().online.claim;
  const { client, table } = useTable();
  return table.seats.map(
    (seat) =>
      seat.kind === 'person' &&
      seat.away && (
        <button
          key={seat.id}
          type="button"
          className={className}
          onClick={() => client.command({ type: 'claim', token: tokenFor(table.code), seatId: seat.id })}
        >
          {say.iAm(seat.name)}
        </button>
      ),
  );
}

/** What a visitor who has asked for a seat is waiting for; null if they have not. */
export function useClaimStatus(): string | null {
  const say = useText().online.claim;
  const { table } = useTable();
  const host = table.seats[table.host];
  if (table.you !== null || table.claims.length === 0) return null;
  return host.kind === 'person' && host.away ? say.hostAway : say.waiting(nameOf(host));
}

/** Every way to a seat that there is for a visitor: a free one, a bot's, or their own from another browser. */
export function TakeSeat(): ReactNode {
  const say = useText().online;
  const { client, table } = useTable();
  const waiting = useClaimStatus();
  const [isNameTaken, setNameTaken] = useState(false);
  const hasLostSeat = useObservable(client.notice) === 'seat-lost';
  const isFree = table.seats.some(({ kind }) => kind === 'open');
  const bots = table.seats.filter((seat) => seat.kind === 'bot');
  const someoneIsAway = table.seats.some((seat) => seat.kind === 'person' && seat.away);

  async function ask(name: string): Promise<string | null> {
    const token = tokenFor(table.code);
    // The bot that took over from someone who left still has their name.
    const bot = bots.find((seat) => seat.name.toLowerCase() === name.toLowerCase()) ?? bots.at(0);
    const outcome = await client.connection.deliver(
      isFree || !bot ? { type: 'sit', token, name } : { type: 'claim', token, name, seatId: bot.id },
    );
    if (outcome.ok) return null;
    setNameTaken(outcome.error.code === 'name-taken');
    return outcome.error.code === 'name-taken' ? say.sit.nameTaken(name) : say.notices[outcome.error.code];
  }

  // With a free seat on offer, a newcomer is shown nothing else.
  const mayBeBack = !isFree || isNameTaken || hasLostSeat;
  return (
    <>
      {!isFree && <p>{bots.length > 0 ? say.sit.botSeat : say.sit.full}</p>}
      {(isFree || bots.length > 0) && <NameForm action={isFree ? say.sit.action : say.sit.ask} onSubmit={ask} />}
      {mayBeBack && <p className="soft">{someoneIsAway ? say.sit.comingBack : say.sit.stillOpenElsewhere}</p>}
      {mayBeBack && <ComeBackButtons className="button" />}
      <p className="claim-status" role="status">
        {waiting}
      </p>
    </>
  );
}
