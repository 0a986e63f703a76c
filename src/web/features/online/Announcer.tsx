import type { ReactNode } from 'preact/compat';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { nameOf, useTable } from './common/table-context.ts';

/** Tells a screen reader what others see on the name plates. */
export function Announcer({ news }: { readonly news: string }): ReactNode {
  const text = useText().online;
  const { client, table } = useTable();
  const reactions = useObservable(client.reactions);
  return (
    <div className="visually-hidden online-news" aria-live="polite">
      <p>{news}</p>
      {reactions.map(({ seatId, reaction }) => (
        <p key={`${seatId} ${reaction}`}>
          {nameOf(table.seats.find(({ id }) => id === seatId))}: {text.reactions.words[reaction]}
        </p>
      ))}
    </div>
  );
}
