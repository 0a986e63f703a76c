import type { ReactNode } from 'preact/compat';
import type { Ledger } from '../../../coach/review.ts';
import { useText } from '../../shared/text/use-text.ts';
import { percent, wholePoints } from './figures.ts';

const CLEAN_PLAY = 0.05;

function verdictOf({ dealt, drawn, play, result }: Ledger): 'clean' | 'rescued' | 'cards' | 'play' {
  if (-play < CLEAN_PLAY) return 'clean';
  if (result === 1) return 'rescued';
  return -play > Math.abs(dealt + drawn) ? 'play' : 'cards';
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
