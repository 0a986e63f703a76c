import { child } from './child.ts';
import { core } from './core.ts';
import { devices } from './devices.ts';
import { club, evening } from './evening.ts';
import { historyText } from './history.ts';
import { ladder, trophies } from './ladder.ts';
import { daily, puzzles, tutorialText } from './learning.ts';
import { online } from './online.ts';
import { pad } from './pad.ts';
import { push } from './push.ts';
import { progress, replay, review } from './review.ts';
import { room } from './room.ts';
import { television } from './television.ts';

/** The core, and the words of the screens that load when they are opened. */
export const en = {
  ...core,
  child,
  club,
  daily,
  devices,
  evening,
  history: historyText,
  ladder,
  online,
  pad,
  push,
  progress,
  puzzles,
  replay,
  review,
  room,
  television,
  trophies,
  tutorial: tutorialText,
};

/** English gives the catalog its shape, so a language that lacks a text does not compile. */
export type Catalog = typeof en;
