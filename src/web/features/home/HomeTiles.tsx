import type { ReactNode } from 'preact/compat';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { DailyTile } from './DailyTile.tsx';

export function HomeTiles(): ReactNode {
  const text = useText().home;
  return (
    <nav className="home-tiles" aria-label={text.more}>
      <a className="button shaded" href={pathTo('guide')}>
        <Icon name="book" />
        {text.guide.title}
      </a>
      <DailyTile />
      <a className="button shaded" href={pathTo('history')}>
        <Icon name="chart" />
        {text.links.history}
      </a>
    </nav>
  );
}
