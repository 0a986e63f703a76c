import './puzzles.css';
import type { ReactNode } from 'preact/compat';
import { PUZZLES } from '../../../coach/puzzles/collection.ts';
import { GRADES, type Grade } from '../../../coach/puzzles/grade.ts';
import { type Progress, puzzleProgress } from '../../data/progress/puzzle-progress.ts';
import { pathTo, type ScreenProps } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Page } from '../../shared/ui/Page.tsx';
import { nextUnsolved, puzzleName, puzzlesOf } from './order.ts';
import { PuzzleTable } from './PuzzleTable.tsx';

function GradeList({ grade, progress }: { readonly grade: Grade; readonly progress: Progress }): ReactNode {
  const text = useText();
  const { grades, solvedOf, states } = text.puzzles;
  const puzzles = puzzlesOf(grade);
  const solved = puzzles.filter(({ id }) => progress[id]).length;
  return (
    <details className="panel puzzle-grade">
      <summary>
        <h2>{grades[grade].name}</h2>
        <span>{solvedOf(solved, puzzles.length)}</span>
        <Icon name="forward" />
        <small>{grades[grade].help}</small>
        <progress max={puzzles.length} value={solved} aria-hidden="true" />
      </summary>
      <ol>
        {puzzles.map((puzzle, index) => {
          const state = puzzle.id in progress ? progress[puzzle.id] : 'open';
          return (
            <li key={puzzle.id}>
              <a
                className={state === 'open' ? 'button' : 'button primary'}
                href={pathTo('puzzles', puzzle.id)}
                aria-label={`${puzzleName(text, puzzle)}, ${states[state]}`}
              >
                {index + 1}
                {state !== 'open' && <Icon name={state === 'solved' ? 'check' : 'bulb'} />}
              </a>
            </li>
          );
        })}
      </ol>
    </details>
  );
}

function PuzzleList({ isLost }: { readonly isLost: boolean }): ReactNode {
  const text = useText().puzzles;
  const progress = useObservable(puzzleProgress);
  const last = PUZZLES.find(({ id }) => id === Object.keys(progress).at(-1));
  const next = nextUnsolved(progress, last);
  const carryOn = next && (
    <a className="button primary" href={pathTo('puzzles', next.id)}>
      {last ? text.next : text.start}
    </a>
  );
  return (
    <Page title={text.title}>
      {isLost && <p className="problem">{text.missing}</p>}
      <p>{text.intro}</p>
      {carryOn}
      {GRADES.map((grade) => (
        <GradeList key={grade} grade={grade} progress={progress} />
      ))}
    </Page>
  );
}

/** `#/puzzles` lists them, and `#/puzzles/ID` plays one. */
export function PuzzlesScreen({ args: [id] }: ScreenProps): ReactNode {
  const puzzle = PUZZLES.find((each) => each.id === id);
  return puzzle ? <PuzzleTable puzzle={puzzle} /> : <PuzzleList isLost={Boolean(id)} />;
}
