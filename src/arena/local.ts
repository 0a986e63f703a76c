import type { Bot } from '../bots/bot.ts';
import { type Contest, playRounds, roundCount } from './games.ts';
import { type Standing, standingOf } from './tally.ts';

/** Plays a contest in this thread, between any bots, one for each seat. The standings are in the bots' order. */
export async function compareBots({ bots, ...contest }: Contest & { bots: readonly Bot[] }): Promise<Standing[]> {
  const entrants = bots.map((play, index) => ({ name: `Bot ${index + 1}`, play }));
  const tallies = await playRounds(contest, entrants, 0, roundCount(contest, bots.length));
  return tallies.map(standingOf);
}
