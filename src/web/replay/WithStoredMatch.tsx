import { type ReactNode, useMemo } from 'react';
import type { Match } from '../../record/match.ts';
import { pathTo } from '../app/navigation.ts';
import { recallMatch } from '../history/finished-matches.ts';
import { useText } from '../text/use-text.ts';
import { Page } from '../ui/Page.tsx';

interface Props {
  readonly id: string;
  readonly children: (match: Match) => ReactNode;
}

/** A match from the history, or a page that says it is not there. */
export function WithStoredMatch({ id, children }: Props): ReactNode {
  const text = useText();
  const match = useMemo(() => recallMatch(id), [id]);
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
