import type { ReactNode } from 'preact/compat';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { eventsByTurn } from '../../model/events.ts';
import { describeTurn } from '../../model/narration.ts';

/** This deal's turns, the latest first. */
export function TurnLog({ state }: { readonly state: TableState }): ReactNode {
  const text = useText();
  const turns = eventsByTurn(state.view)
    .map((events, index) => ({ number: index + 1, events: events.filter((event) => event.kind !== 'end') }))
    .filter(({ events }) => events.length > 0)
    .reverse();
  if (turns.length === 0) return <p>{text.table.logEmpty}</p>;
  return (
    <ol className="turn-log" reversed>
      {turns.map(({ number, events }) => (
        <li key={number} data-mine={events[0].seat === state.view.seat || undefined}>
          {describeTurn(text, state, number - 1, events)}
        </li>
      ))}
    </ol>
  );
}
