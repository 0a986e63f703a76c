import { type ReactNode, useState } from 'preact/compat';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { useTable } from '../common/table-context.ts';

/** The host's way to stop a match: with the totals as they stand, or with no result. */
export function EndMatchButton({ onEnded }: { readonly onEnded: () => void }): ReactNode {
  const text = useText();
  const say = text.online.end;
  const { client, table, isHost } = useTable();
  const [asked, ask] = useState<number | null>(null);
  const { view, match } = table;
  if (!isHost || !view || view.phase === 'match-over') return null;
  const finished = view.result ? view.number : view.number - 1;

  function end(score: boolean): void {
    ask(null);
    onEnded();
    void client.command({ type: 'end-match', match, score });
  }

  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => ask(match)}>
        {say.label}
      </button>
      {asked === match && (
        <Dialog title={say.title} onClose={() => ask(null)}>
          <p>{finished > 0 ? say.help(finished) : say.nothingFinished}</p>
          {finished > 0 && (
            <button type="button" className="button" onClick={() => end(true)}>
              {say.score}
            </button>
          )}
          <button type="button" className="button" onClick={() => end(false)}>
            {say.abandon}
          </button>
          <button type="button" className="button primary" onClick={() => ask(null)}>
            {say.goOn}
          </button>
        </Dialog>
      )}
    </>
  );
}
