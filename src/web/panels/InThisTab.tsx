import { Fragment, type ReactNode, useLayoutEffect, useState } from 'preact/compat';
import { type GameSlot, type SavedGame, THIS_TAB } from '../data/matches/saved-game.ts';
import { useObservable } from '../shared/state/use-observable.ts';
import { useText } from '../shared/text/use-text.ts';
import { Page } from '../shared/ui/Page.tsx';

interface Props {
  readonly slot: GameSlot;
  /** Shown while the slot holds no game. */
  readonly empty: ReactNode;
  readonly children: (game: SavedGame) => ReactNode;
}

function claim(slot: GameSlot): void {
  const game = slot.get();
  if (game && game.tab !== THIS_TAB) slot.set({ ...game, tab: THIS_TAB });
}

/** Takes a saved game over from any other tab, and steps aside when another tab does the same. */
export function InThisTab({ slot, empty, children }: Props): ReactNode {
  const text = useText().local;
  const game = useObservable(slot);
  const [hasClaimed, setClaimed] = useState(false);
  useLayoutEffect(() => {
    claim(slot);
    setClaimed(true);
  }, [slot]);

  if (!game) return empty;
  if (game.tab === THIS_TAB) return <Fragment key={game.id}>{children(game)}</Fragment>;
  return (
    hasClaimed && (
      <Page title={text.elsewhere}>
        <p>{text.elsewhereHelp}</p>
        <button type="button" className="button primary" onClick={() => claim(slot)}>
          {text.playHere}
        </button>
      </Page>
    )
  );
}
