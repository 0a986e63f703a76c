import { app } from './app.ts';
import { cards } from './cards.ts';
import { home } from './home.ts';
import { local, storage } from './local.ts';
import { options } from './options.ts';
import { records, refusals } from './problems.ts';
import { result } from './result.ts';
import { settings } from './settings.ts';
import { setup } from './setup.ts';
import { table } from './table.ts';

export const en = {
  language: 'en',
  app,
  cards,
  home,
  local,
  options,
  records,
  refusals,
  result,
  settings,
  setup,
  storage,
  table,
};

/** English gives the catalog its shape, so a language that lacks a text does not compile. */
export type Catalog = typeof en;
