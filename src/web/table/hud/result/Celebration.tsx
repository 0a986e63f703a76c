import './celebration.css';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'preact/compat';
import { isSingleDeal } from '../../../../rules/scoring.ts';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { actorAt, headline, isGoodNews, winnersOf } from '../../model/narration.ts';
import { Winners } from './Winners.tsx';

const LASTS_MS = { loss: 1100, deal: 1800, match: 3600 };

interface Props {
  readonly state: TableState;
  readonly onDone: () => void;
}

/** A moment for whoever won. Any touch or key skips it. A screen reader is told by the result that follows. */
export function Celebration({ state, onDone }: Props): ReactNode {
  const text = useText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { view } = state;
  const endsMatch = view.winners.length > 0 && !isSingleDeal(view.rules);
  const occasion = isGoodNews(state) ? (endsMatch ? 'match' : 'deal') : 'loss';
  const wentOut = !endsMatch && view.result?.ending === 'out';
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const timer = setTimeout(() => finish(), LASTS_MS[occasion]);
    addEventListener('click', () => finish(), { signal });
    addEventListener('keyup', () => finish(), { signal });
    if (occasion !== 'loss') {
      // Without a connection it is a celebration without confetti.
      void import('./confetti.ts')
        .then(({ throwConfetti }) => canvas.current && throwConfetti(canvas.current, occasion, signal))
        .catch(() => null);
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [occasion]);

  return (
    <div className="celebration" data-occasion={occasion} aria-hidden="true">
      <div className="banner">
        <Winners state={state} />
        <strong>{wentOut ? text.result.outCheer(actorAt(state, winnersOf(state)[0])) : headline(text, state)}</strong>
        {occasion === 'match' && <span>{text.result.skip}</span>}
      </div>
      <canvas ref={canvas} />
    </div>
  );
}
