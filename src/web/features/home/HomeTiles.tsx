import type { ReactNode } from 'preact/compat';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';

export function HomeTiles(): ReactNode {
  const text = useText().home;
  return (
    <nav className="home-tiles" aria-label={text.more}>
      <a className="button shaded" href={pathTo('guide')}>
        <Icon name="book" />
        {text.guide.title}
      </a>
      <a className="button shaded" href={pathTo('daily')}>
        <Icon name="calendar" />
        {text.links.daily}
      </a>
      <a className="button shaded" href={pathTo('history')}>
        <Icon name="chart" />
        {text.links.history}
      </a>
    </nav>
  );
}
