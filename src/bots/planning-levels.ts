import type { Bot } from './bot.ts';
import { EXPERT, planner, STRONG, type Style } from './planner.ts';
import { loadNetwork } from './value/weights.ts';

/** The levels that use the network differ in one human failing: the urge to be rid of cards now. */
const STYLES = {
  clever: { ...STRONG, width: 1, impatience: 0.2 },
  strong: STRONG,
  veteran: { ...STRONG, impatience: 0.025 },
  expert: EXPERT,
} satisfies Record<string, Style>;

export type PlanningLevel = keyof typeof STYLES;

export async function loadPlanningBot(level: PlanningLevel): Promise<Bot> {
  return planner(await loadNetwork(), STYLES[level]);
}
