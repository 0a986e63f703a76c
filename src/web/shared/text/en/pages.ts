import { en } from './index.ts';
import { rulesPageText } from './rules-page.ts';
import { strategyPageText } from './strategy-page.ts';

/** The app's words, and those of the pages that are rendered at build time. */
export const pageCatalog = {
  ...en,
  pageFrame: {
    contents: 'On this page',
    play: 'Play now',
    playHere: {
      button: 'Play here',
      invitation: 'Try the rules as you read them.',
      frame: 'A game of Kings in the Corner',
    },
  },
  rulesPage: rulesPageText,
  strategyPage: strategyPageText,
};

export type PageCatalog = typeof pageCatalog;
