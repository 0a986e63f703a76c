import type { ReactNode } from 'react';
import type { Ledger } from '../../coach/review.ts';
import { useText } from '../text/use-text.ts';
import { percent } from './figures.ts';

const CLEAN_PLAY = 0.05;

function verdictOf({ dealt, drawn, play, result }: Ledger): 'clean' | 'rescued' | 'cards' | 'play' {
  if (-play < CLEAN_PLAY) return 'clean';
  if (result === 1) return 'rescued';
  return -play > Math.abs(dealt + drawn) ? 'play' : 'cards';
}

/** In whole points. The draws take up the rounding, so that the column adds up as it is shown. */
function wholePoints({ par, dealt, play, result }: Ledger): Record<'dealt' | 'drawn' | 'play', number> {
  const [start, byDeal, byPlay, end] = [par, dealt, play, result].map((chance) => Math.round(100 * chance));
  return { dealt: byDeal, drawn: end - start - byDeal - byPlay, play: byPlay };
}

export function LedgerPanel({
  ledger,
  isFinished,
}: {
  readonly ledger: Ledger;
  readonly isFinished: boolean;
}): ReactNode {
  const text = useText();
  const say = text.review.ledger;
  const points = wholePoints(ledger);
  const signed = (change: number): string => change.toLocaleString(text.language, { signDisplay: 'exceptZero' });
  const rows = [
    [say.par, percent(text, ledger.par)],
    ...(['dealt', 'drawn', 'play'] as const).map((part) => [say[part], signed(points[part]).replace('-', '−')]),
    [isFinished ? say.result : say.latest, percent(text, ledger.result)],
  ];
  return (
    <section className="panel stack">
      <h2>{say.title}</h2>
      <p>{text.review.verdict[verdictOf(ledger)]}</p>
      <table className="review-table ledger">
        <tbody>
          {rows.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{say.unit}</small>
    </section>
  );
}
