import { type ReactNode, useMemo } from 'preact/compat';
import { dealsOf, type Match } from '../../record/match.ts';
import { currentMatch } from '../data/matches/current-match.ts';
import { entryOf, ownSeat } from '../data/matches/entry.ts';
import { finishedMatches, recallMatch } from '../data/matches/finished-matches.ts';
import { pathTo } from '../shared/navigation/routing.ts';
import { useText } from '../shared/text/use-text.ts';
import { Page } from '../shared/ui/Page.tsx';

interface Props {
  readonly id: string;
  readonly children: (match: Match) => ReactNode;
}

/** Whether it is the match on this device that has deals still to be played. */
export function isGoingOn(id: string): boolean {
  const game = currentMatch.get();
  return game?.id === id && game.match.deal.phase !== 'match-over';
}

/** Where this device's player sat; null if several people shared it, or none played. */
export function ownSeatIn(id: string, match: Match): number | null {
  const stored = finishedMatches.get().find((entry) => entry.id === id);
  const seat = ownSeat(stored ?? entryOf(id, match, 'local', 0));
  return seat !== null && seat < match.players.length ? seat : null;
}

/** The match without the deal that is being played, whose cards must stay hidden. */
function finishedDeals(match: Match): Match | null {
  const earlier = dealsOf(match).filter(({ result }) => result);
  const deal = earlier.pop();
  return deal ? { ...match, earlier, deal } : null;
}

/** A match from the history or the current one, or a page that says it is not there. */
export function WithStoredMatch({ id, children }: Props): ReactNode {
  const text = useText();
  const match = useMemo(() => {
    const game = currentMatch.get();
    return game?.id === id ? finishedDeals(game.match) : recallMatch(id);
  }, [id]);
  if (match) return children(match);
  return (
    <Page title={text.replay.missing}>
      <p>{text.replay.missingHelp}</p>
      <a className="button" href={pathTo('import')}>
        {text.home.links.import}
      </a>
    </Page>
  );
}
