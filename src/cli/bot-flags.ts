import { Option } from 'commander';
import { wholeNumber } from './flags.ts';

export const MAX_MS = 3_600_000;

export const seedFlag = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export function thinkMsOption(): Option {
  const help = 'a time limit for each turn; without it the amount of work is fixed';
  return new Option('--think-ms <n>', help).argParser(wholeNumber(1, MAX_MS));
}
