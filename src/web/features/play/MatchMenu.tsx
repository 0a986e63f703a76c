import { type ReactNode, useState } from 'preact/compat';
import { printRecord } from '../../../record/write.ts';
import { giveUp, restartMatch } from '../../data/matches/local-matches.ts';
import { namedSeats } from '../../data/matches/names.ts';
import { countedSeat } from '../../data/matches/statistics.ts';
import type { StoredGame } from '../../panels/use-stored-table.ts';
import { redirectTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { ConfirmDialog } from '../../shared/ui/ConfirmDialog.tsx';
import { datedFileName, downloadText } from '../../shared/ui/download.ts';

type Action = 'export' | 'restart' | 'giveUp';

/** The menu's buttons for the match at the table. */
export function MatchMenu({ entry, match }: StoredGame): ReactNode {
  const text = useText();
  const say = text.local;
  const [asking, setAsking] = useState<Action | null>(null);
  const { phase } = match.deal;

  const actions: Record<Action, () => void> = {
    export: () => {
      const record = printRecord({ ...match, players: namedSeats(text, entry.players) });
      downloadText(datedFileName('kings-corner', new Date(), 'kic'), record);
    },
    restart: () => redirectTo('play', restartMatch(entry, match)),
    giveUp: () => void giveUp(entry.id).then(() => redirectTo()),
  };
  const questions = { ...say, giveUp: { ...say.giveUp, body: say.giveUp.body(countedSeat(entry) !== null) } };
  const offered: Action[] = phase === 'match-over' ? ['export'] : ['export', 'restart', 'giveUp'];
  const choose = (action: Action): void =>
    action === 'export' && phase !== 'playing' ? actions.export() : setAsking(action);

  return (
    <>
      {offered.map((action) => (
        <button key={action} type="button" className="button" onClick={() => choose(action)}>
          {say[action].label}
        </button>
      ))}
      {asking && (
        <ConfirmDialog question={questions[asking]} onConfirm={actions[asking]} onClose={() => setAsking(null)} />
      )}
    </>
  );
}
