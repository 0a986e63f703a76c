import { pathTo } from '../../shared/navigation/routing.ts';
import type { Catalog } from '../../shared/text/en/index.ts';
import type { IconName } from '../../shared/ui/Icon.tsx';

interface HomeLink {
  readonly href: string;
  readonly icon: IconName;
  readonly label: string;
}

export function homeLinks(text: Catalog): HomeLink[] {
  return [
    { href: pathTo('learn'), icon: 'play', label: text.home.links.learn },
    { href: text.app.rulesPage, icon: 'book', label: text.home.links.rules },
    { href: pathTo('daily'), icon: 'calendar', label: text.home.links.daily },
    { href: pathTo('puzzles'), icon: 'star', label: text.home.links.puzzles },
    { href: pathTo('history'), icon: 'chart', label: text.home.links.history },
    { href: text.app.strategyPage, icon: 'bulb', label: text.home.links.strategy },
    { href: pathTo('import'), icon: 'file', label: text.home.links.import },
    { href: pathTo('settings'), icon: 'sliders', label: text.settings.title },
  ];
}
