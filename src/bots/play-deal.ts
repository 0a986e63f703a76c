import type { Random } from '../rules/deck.ts';
import { applyMoves } from '../rules/play.ts';
import type { Deal } from '../rules/state.ts';
import { viewOf } from '../rules/view.ts';
import type { Bot } from './bot.ts';

/** Plays a deal to its end, with a bot for each seat. */
export function playDeal(start: Deal, bots: readonly Bot[], random: Random, thinkMs?: number): Deal {
  let deal = start;
  while (deal.turn !== null) deal = applyMoves(deal, bots[deal.turn](viewOf(deal, deal.turn), { random, thinkMs }));
  return deal;
}
