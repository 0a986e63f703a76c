import { botName } from '../../../record/bot-names.ts';
import './tutorial.css';
import { type ReactNode, useMemo, useState } from 'preact/compat';
import type { SeatView } from '../../../rules/view.ts';
import { useSettings } from '../../data/settings/settings.ts';
import { useLocalTable } from '../../sessions/local/use-local-table.ts';
import { momentKey, type TableSession } from '../../sessions/table-session/session.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import type { Guide } from '../../table/model/guide.ts';
import { TableScreen } from '../../table/TableScreen.tsx';
import { Farewell } from './Farewell.tsx';
import { firstGame, isTooEarly, stepAt, teacherTurn } from './first-game.ts';
import { lessonWords, spokenMove } from './guide-words.ts';
import { Welcome } from './Welcome.tsx';

function useGuide(view: SeatView, endedTooEarly: boolean): Guide {
  const text = useText();
  const words = useText().tutorial;
  const [helpedAt, setHelpedAt] = useState<string | null>(null);
  const settings = useSettings();
  const step = stepAt(view);
  const [rule, task] = lessonWords(words, view, step, settings);
  // On the second turn the learner looks for the moves, and is shown one only when stuck.
  const isOnTheirOwn = step.lesson === 'draw' || step.lesson === 'last';
  const move = !isOnTheirOwn || endedTooEarly || helpedAt === momentKey(view) ? step.move : undefined;
  return {
    move,
    text: (
      <p key={`${step.lesson} ${endedTooEarly}`} className="lesson" data-lesson={step.lesson}>
        <strong>{endedTooEarly ? words.notYet : rule}</strong> {task}{' '}
        <span className="visually-hidden">{spokenMove(text, words, move, settings.oneTap)}</span>
        {step.lesson === 'build' && <span className="lesson-keys"> {words.keys}</span>}
      </p>
    ),
    action: isOnTheirOwn && (
      <button type="button" className="button" onClick={() => setHelpedAt(momentKey(view))}>
        {words.showMe}
      </button>
    ),
  };
}

interface Props {
  readonly hasStarted: boolean;
  readonly onRestart: () => void;
}

function FirstGame({ hasStarted, onRestart }: Props): ReactNode {
  const text = useText();
  const words = useText().tutorial;
  const table = useLocalTable({
    match: firstGame(text.setup.you, botName('beginner')),
    botTurn: async (_level, view) => teacherTurn(view),
  });
  const { view, players } = useObservable(table);
  const [endedAt, setEndedAt] = useState<string | null>(null);
  const guide = useGuide(view, endedAt === momentKey(view));
  const session = useMemo(
    (): TableSession => ({
      ...table,
      send(move): void {
        const now = table.get().view;
        if (isTooEarly(now, move)) setEndedAt(momentKey(now));
        else table.send(move);
      },
    }),
    [table],
  );

  return (
    <TableScreen
      session={session}
      title={words.title}
      guide={hasStarted ? guide : { text: <p className="lesson" /> }}
      barTools={
        <a className="button shaded" href={pathTo()}>
          {words.skip}
        </a>
      }
      resultActions={<Farewell players={players} onRestart={onRestart} />}
    />
  );
}

/** A first game on the real table. It is never saved, so it leaves a match in progress alone. */
export function TutorialScreen(): ReactNode {
  const [hasStarted, setStarted] = useState(false);
  const [round, setRound] = useState(0);
  return (
    <>
      <FirstGame key={round} hasStarted={hasStarted} onRestart={() => setRound(round + 1)} />
      {!hasStarted && <Welcome onStart={() => setStarted(true)} />}
    </>
  );
}
