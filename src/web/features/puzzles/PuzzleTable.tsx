import { type ReactNode, useEffect, useRef, useState } from 'preact/compat';
import type { Puzzle } from '../../../coach/puzzles/puzzle.ts';
import { legalMoves } from '../../../rules/view.ts';
import { namedSeats } from '../../data/matches/names.ts';
import { noteSolved, puzzleProgress } from '../../data/progress/puzzle-progress.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { IconButton } from '../../shared/ui/IconButton.tsx';
import { goesOut } from '../../table/hints/use-advice.ts';
import { useHint } from '../../table/hints/use-hint.tsx';
import type { Guide } from '../../table/model/guide.ts';
import { TableScreen } from '../../table/TableScreen.tsx';
import { nextUnsolved, puzzleName } from './order.ts';
import { createPuzzleSession } from './puzzle-session.ts';

const SEATS = [
  { name: '', bot: null },
  { name: '', bot: 'casual' },
] as const;

function NextLink({ after }: { readonly after: Puzzle }): ReactNode {
  const text = useText().puzzles;
  const next = nextUnsolved(useObservable(puzzleProgress), after);
  const link = useRef<HTMLAnchorElement>(null);
  // The card that had the focus has just left the hand.
  useEffect(() => link.current?.focus(), []);
  return (
    <a ref={link} className="button primary" href={next ? pathTo('puzzles', next.id) : pathTo('puzzles')}>
      {next ? text.next : text.all}
    </a>
  );
}

export function PuzzleTable({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const text = useText();
  const say = text.puzzles;
  const [session] = useState(() => createPuzzleSession(puzzle, namedSeats(text, SEATS)));
  const { view } = useObservable(session);
  const hint = useHint(view, true);
  const plan = typeof hint.advice === 'object' ? hint.advice : null;
  const [wasHelped, setHelped] = useState(false);
  if (plan && !wasHelped) setHelped(true);
  const isSolved = view.result !== null;

  useEffect(() => {
    if (isSolved) noteSolved(puzzle.id, wasHelped);
  }, [isSolved, wasHelped, puzzle]);

  function guide(): Guide | null {
    if (isSolved) return { text: <b>{say.solved}</b>, action: <NextLink after={puzzle} /> };
    if (plan && !goesOut(plan)) return { text: say.noWayOut, action: hint.guide?.action };
    if (hint.guide) return hint.guide;
    if (legalMoves(view).every(({ kind }) => kind === 'end')) return { text: say.stuck };
    return view.moves.length === 0 ? { text: say.goal } : null;
  }

  const hasMoved = view.moves.length > 0;
  const controls = (
    <>
      <IconButton
        captioned
        icon="restart"
        label={say.restart}
        unavailable={!hasMoved && !isSolved}
        onClick={session.restart}
      />
      <IconButton captioned icon="undo" label={text.table.undo} unavailable={!hasMoved} onClick={session.undo} />
      {hint.button}
      <a className="button shaded" href={pathTo('puzzles')}>
        {say.title}
      </a>
    </>
  );
  return <TableScreen session={session} title={puzzleName(text, puzzle)} guide={guide()} controls={controls} />;
}
