import { type ComponentType, type ReactNode, useEffect, useState } from 'preact/compat';
import type { Match } from '../../../../record/match.ts';
import { countedSeat, type Entry } from '../../../data/matches/entry.ts';
import { loadWholeText } from '../../../shared/text/use-whole-text.ts';
import type { ResultNoteProps } from './LadderNote.tsx';

/** What a result means for the games to come. For whoever plays alone, its code is fetched while the deal is played. */
export function useLadderNote(entry: Entry, { deal }: Match): ReactNode {
  const [Note, setNote] = useState<ComponentType<ResultNoteProps> | null>(null);
  const isUnderWay = deal.result !== null || deal.turns.length > 2;
  const isWanted = countedSeat(entry) === null ? deal.result?.ending === 'impasse' : isUnderWay;
  useEffect(() => {
    if (!isWanted) return;
    // Without a connection the result does without it.
    Promise.all([import('./LadderNote.tsx'), loadWholeText()]).then(
      ([{ ResultNote }]) => setNote(() => ResultNote),
      () => null,
    );
  }, [isWanted]);
  return Note && deal.result && <Note entry={entry} deal={deal} />;
}
