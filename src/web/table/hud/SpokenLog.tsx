import type { ReactNode } from 'preact/compat';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import type { Commentary } from './use-commentary.ts';

interface Props {
  readonly commentary: Commentary;
  readonly seat: number | null;
  readonly onRead: () => void;
}

/** What a screen reader is told. A new line renders this alone, not the table. */
export function SpokenLog({ commentary, seat, onRead }: Props): ReactNode {
  const text = useText();
  const lines = useObservable(commentary.lines);
  // Lines said before the device changed hands leave the page in the same frame as the hand.
  const mine = lines.slice(lines.findLastIndex((line) => line.seat !== seat) + 1);
  return (
    <div className="visually-hidden">
      {' '}
      <div role="log" aria-live="polite">
        {mine.map((line) => (
          <p key={line.id}>{line.words}</p>
        ))}
      </div>
      <button type="button" tabIndex={-1} onClick={onRead}>
        {text.table.read}
      </button>
    </div>
  );
}
