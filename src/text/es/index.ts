import type { Catalog } from '../en/index.ts';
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

export const es: Catalog = {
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
