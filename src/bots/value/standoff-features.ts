import type { CardSet } from '../compact/cards.ts';
import type { Openings } from '../compact/tells.ts';
import { STANDOFF } from './blocks.ts';
import type { Inputs } from './inputs.ts';
import type { Block } from './layout.ts';
import type { Standoff } from './standoff.ts';

/** About how many cards a player sheds by freeing a side. */
const SIDE_VALUE = 3;

/** Spreads a signed amount over a block, a row for each step of 1 from its middle. */
function signed(inputs: Inputs, block: Block, value: number): void {
  inputs.scale(block, value + (block.size - 1) / 2);
}

/** How an impasse between two players would end, and how sure that is with this much stock left. */
export function describeStandoff(
  inputs: Inputs,
  standoff: Standoff,
  hand: CardSet,
  table: Openings,
  stock: number,
): void {
  const lockedLead = standoff.lead(hand, table, 0);
  const lead = standoff.lead(hand, table, SIDE_VALUE);
  const spread = Math.sqrt(1 + stock);
  signed(inputs, STANDOFF.lockedLead, lockedLead / 2);
  signed(inputs, STANDOFF.sureLockedLead, (1.5 * lockedLead) / spread);
  signed(inputs, STANDOFF.sureLead, (1.5 * lead) / spread);
  signed(inputs, STANDOFF.sideControl, (lead - lockedLead) / 1.5);
  inputs.amount(STANDOFF.lockedTrend, Math.max(-3, Math.min(3, lockedLead / spread)));
  inputs.amount(STANDOFF.trend, Math.max(-3, Math.min(3, lead / spread)));
}
