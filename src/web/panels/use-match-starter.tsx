import { type ReactNode, useState } from 'preact/compat';
import type { Match } from '../../record/match.ts';
import { currentMatch, isUnderWay, replaceMatch } from '../data/matches/current-match.ts';
import { goTo } from '../shared/navigation/routing.ts';
import { useText } from '../shared/text/use-text.ts';
import { ConfirmDialog } from '../shared/ui/ConfirmDialog.tsx';

export interface MatchStarter {
  readonly start: (match: Match) => void;
  /** Render this: it asks before a match that is under way is given up. */
  readonly dialog: ReactNode;
}

export function useMatchStarter({ imported = false } = {}): MatchStarter {
  const text = useText().local;
  const [waiting, setWaiting] = useState<Match | null>(null);

  function begin(match: Match): void {
    replaceMatch(match, imported);
    goTo('play');
  }

  function start(match: Match): void {
    const current = currentMatch.get();
    if (current && isUnderWay(current.match)) setWaiting(match);
    else begin(match);
  }

  const dialog = waiting && (
    <ConfirmDialog question={text.replace} onConfirm={() => begin(waiting)} onClose={() => setWaiting(null)} />
  );
  return { start, dialog };
}
