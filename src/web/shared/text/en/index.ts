import { app } from './app.ts';
import { cards } from './cards.ts';
import { embed } from './embed.ts';
import { faces } from './faces.ts';
import { family } from './family.ts';
import { hint } from './hint.ts';
import { historyText } from './history.ts';
import { home } from './home.ts';
import { installText } from './install.ts';
import { local, storage } from './local.ts';
import { online } from './online.ts';
import { options } from './options.ts';
import { pad } from './pad.ts';
import { records, refusals } from './problems.ts';
import { push } from './push.ts';
import { daily, puzzles } from './puzzles.ts';
import { result } from './result.ts';
import { progress, replay, review } from './review.ts';
import { settings } from './settings.ts';
import { setup } from './setup.ts';
import { table } from './table.ts';
import { television } from './television.ts';
import { tutorialText } from './tutorial.ts';

export const en = {
  language: 'en',
  app,
  cards,
  daily,
  embed,
  faces,
  family,
  hint,
  history: historyText,
  home,
  install: installText,
  local,
  online,
  options,
  pad,
  push,
  progress,
  puzzles,
  records,
  refusals,
  replay,
  result,
  review,
  settings,
  setup,
  storage,
  table,
  television,
  tutorial: tutorialText,
};

/** English gives the catalog its shape, so a language that lacks a text does not compile. */
export type Catalog = typeof en;
