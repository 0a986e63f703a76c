import './result.css';
import { type ReactNode, useEffect, useRef, useState } from 'preact/compat';
import { currentPace } from '../../../data/settings/pace.ts';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { headline } from '../../model/narration.ts';
import { Celebration } from './Celebration.tsx';
import { DealOutcome } from './DealOutcome.tsx';

interface Props {
  readonly state: TableState;
  readonly note?: ReactNode;
  readonly actions: ReactNode;
  readonly lesson?: ReactNode;
  /** False if the deal was over before the table was opened, so that nothing is celebrated twice. */
  readonly isNews?: boolean;
  /** Shown in place of the points. */
  readonly outcome?: ReactNode;
}

/** Once a deal's last card has been seen to land: a celebration, and then the result. A press opens that again. */
export function ResultButton({ state, note, actions, lesson, outcome, isNews = true }: Props): ReactNode {
  const text = useText();
  const [stage, setStage] = useState<'landing' | 'celebrating' | 'open' | 'closed'>('landing');
  const button = useRef<HTMLButtonElement>(null);
  const { result } = state.view;

  function open(): void {
    // The dialog gives the focus back to where it was, and the last card's button is gone.
    button.current?.focus({ preventScroll: true });
    setStage('open');
  }

  useEffect(() => {
    if (stage !== 'landing') return;
    const { flightMs, pauseMs } = currentPace();
    const next = isNews && pauseMs > 0 ? (): void => setStage('celebrating') : open;
    const timer = setTimeout(next, isNews ? flightMs + pauseMs / 2 : 0);
    return () => clearTimeout(timer);
  }, [stage, isNews]);

  return (
    <>
      <button ref={button} type="button" className="button gold end-turn" onClick={open}>
        {text.result.show}
      </button>
      {stage === 'celebrating' && <Celebration state={state} onDone={open} />}
      {stage === 'open' && result && (
        <Dialog
          title={headline(text, state)}
          name={text.result.show}
          onClose={() => setStage('closed')}
          actions={actions}
        >
          {outcome || <DealOutcome state={state} result={result} note={note} lesson={lesson} />}
        </Dialog>
      )}
    </>
  );
}
