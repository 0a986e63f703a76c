import type { ReactNode } from 'preact/compat';
import { CardFace } from '../../shared/cards/CardFace.tsx';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Choice, ChoiceList } from '../../shared/ui/ChoiceList.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Page } from '../../shared/ui/Page.tsx';

/** Every way to learn the game, in the order in which a newcomer needs them. */
export function GuideScreen(): ReactNode {
  const { home, app } = useText();
  const say = home.guide;
  const firstPlay = (
    <>
      <CardFace card="KS" bold />
      <CardFace card="QH" bold />
    </>
  );
  return (
    <Page title={say.title}>
      <ChoiceList>
        <Choice href={pathTo('learn')} title={home.links.learn} help={say.learn} picture={firstPlay} />
        <Choice href={app.rulesPage} title={home.links.rules} help={say.rules} picture={<Icon name="book" />} />
        <Choice href={pathTo('puzzles')} title={home.links.puzzles} help={say.puzzles} picture={<Icon name="star" />} />
        <Choice
          href={app.strategyPage}
          title={home.links.strategy}
          help={say.strategy}
          picture={<Icon name="bulb" />}
        />
      </ChoiceList>
    </Page>
  );
}
