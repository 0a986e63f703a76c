import { type ReactNode, useState } from 'preact/compat';
import type { Match } from '../../../record/match.ts';
import { printRecord } from '../../../record/write.ts';
import { freshMatch, replaceMatch } from '../../data/matches/current-match.ts';
import { goTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { ConfirmDialog } from '../../shared/ui/ConfirmDialog.tsx';
import { datedFileName, downloadText } from '../../shared/ui/download.ts';

type Entry = 'export' | 'restart' | 'giveUp';

/** The menu's buttons for the current match. */
export function MatchMenu({ match }: { readonly match: Match }): ReactNode {
  const text = useText().local;
  const [asking, setAsking] = useState<Entry | null>(null);
  const { phase, rules } = match.deal;

  const actions: Record<Entry, () => void> = {
    export: () => downloadText(datedFileName('kings-corner', new Date(), 'kic'), printRecord(match)),
    restart: () => replaceMatch(freshMatch(match.players, rules)),
    giveUp: () => {
      goTo();
      replaceMatch(null);
    },
  };
  const entries: Entry[] = phase === 'match-over' ? ['export'] : ['export', 'restart', 'giveUp'];
  const choose = (entry: Entry): void =>
    entry === 'export' && phase !== 'playing' ? actions.export() : setAsking(entry);

  return (
    <>
      {entries.map((entry) => (
        <button key={entry} type="button" className="button" onClick={() => choose(entry)}>
          {text[entry].label}
        </button>
      ))}
      {asking && <ConfirmDialog question={text[asking]} onConfirm={actions[asking]} onClose={() => setAsking(null)} />}
    </>
  );
}
