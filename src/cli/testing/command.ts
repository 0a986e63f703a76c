import { fileURLToPath } from 'node:url';

const { KINGS_CORNER_COMMAND } = process.env;

/** Node's arguments for `kings-corner`: its source, unless a fresh build is named, which starts much sooner. */
export const COMMAND = KINGS_CORNER_COMMAND
  ? [KINGS_CORNER_COMMAND]
  : ['--import', 'tsx', fileURLToPath(new URL('../main.ts', import.meta.url))];
