import { isSingleDeal, playsForChips } from '../../rules/scoring.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/setup.ts';
import type { Game } from '../compact/game.ts';
import type { Tells } from '../compact/tells.ts';
import type { Inputs } from './inputs.ts';
import type { Outlook } from './outlook.ts';
import { LOSS_SIZES } from './stakes.ts';

const STYLES = 9;
const STAGES = 6;
const SEAT_ROWS = 16 + STYLES + 4 + 1;

/** From 0 to 5, the longer a seat has seemed to play all it can; from 6 to 8, the more often it has held back. */
function styleOf({ heldBack, turns }: Tells): number {
  return heldBack > 0 ? 5 + Math.min(3, heldBack) : Math.min(5, turns < 4 ? turns : 2 + (turns >> 1));
}

function describeRules(inputs: Inputs, { board, rules, players, drawsFirst, drawCount, mayRecycle }: Game): void {
  const goal = isSingleDeal(rules) ? 0 : playsForChips(rules) ? 1 : 2;
  inputs.oneOf(15, goal * 5 + players - MIN_PLAYERS);
  inputs.oneOf(3, goal);
  inputs.flag(!drawsFirst);
  inputs.flag(drawCount > 1);
  inputs.flag(mayRecycle);
  inputs.flag(board.suitCorners);
  inputs.flag(board.anyCorners);
  inputs.flag(!board.kingPilesMove);
  inputs.flag(board.mustPlayKings);
  inputs.flag(board.mustPlayAll);
  inputs.flag(rules.scoring.startsWith('pips'));
  inputs.flag(playsForChips(rules));
}

function describeOpponents(inputs: Inputs, { game, stakes, laterSeat, fewestCards }: Outlook): void {
  let holders = 0;
  for (let step = 1; step < MAX_PLAYERS; step++) {
    if (step >= game.players) {
      inputs.claim(SEAT_ROWS);
      continue;
    }
    const seat = (game.turn + step) % game.players;
    const size = game.hands[seat].size;
    inputs.scale(16, size <= 9 ? size - 1 : 8 + (size - 9) / 2);
    inputs.oneOf(STYLES, styleOf(game.tells[seat]));
    inputs.oneOf(4, game.tells[seat].quietTurns);
    inputs.amount(stakes.isMatch ? stakes.payoffIf(seat, stakes.usualPenalty, stakes.usualPenalty) : 0);
    if (game.tells[seat].heldBack > 0) holders++;
  }
  inputs.oneOf(4, holders);
  inputs.oneOf(12, fewestCards - 1);
  inputs.oneOf(12, laterSeat < 0 ? 0 : game.hands[laterSeat].size);
  inputs.oneOf(STYLES + 1, laterSeat < 0 ? STYLES : styleOf(game.tells[laterSeat]));
}

/** How freely each opponent has played. They share these rows, so the evidence of several adds up. */
function describePace(inputs: Inputs, { players, turn, tells }: Game): void {
  const paces = inputs.claim(STAGES * 10);
  const delays = inputs.claim(STAGES * 3);
  for (let step = 1; step < players; step++) {
    const { turns, cards, lateCards } = tells[(turn + step) % players];
    if (turns === 0) continue;
    const stage = Math.min(STAGES - 1, turns < 4 ? turns - 1 : 2 + (turns >> 2));
    inputs.push(paces + stage * 10 + Math.min(9, turns < 4 ? cards : cards >> 1), 1);
    inputs.push(delays + stage * 3 + Math.min(2, Math.ceil((3 * lateCards) / turns)), 1);
  }
}

function describeStakes(inputs: Inputs, outlook: Outlook): void {
  const { stakes, game } = outlook;
  const weight = stakes.isMatch ? 1 : 0;
  for (const size of LOSS_SIZES) {
    inputs.amount(weight * stakes.payoffIf(game.turn, 0, size * stakes.usualPenalty));
    inputs.amount(weight * outlook.lossWith(Math.round(size * stakes.usualPenalty)));
  }
  inputs.amount(weight * outlook.endingWith(0));
}

/** The inputs that are the same however the turn is played. */
export function describeTable(inputs: Inputs, outlook: Outlook): void {
  const { game, unseen } = outlook;
  inputs.restart(0);
  describeRules(inputs, game);
  describeOpponents(inputs, outlook);
  describePace(inputs, game);
  describeStakes(inputs, outlook);
  const stock = game.stock.size;
  inputs.scale(20, stock <= 8 ? stock : 8 + (stock - 8) / 3);
  inputs.scale(12, stock / (game.players * game.drawCount));
  inputs.scale(12, outlook.unseenCount / 4);
  inputs.ranks(unseen.low ^ unseen.high);
  inputs.ranks(unseen.low & unseen.high);
  inputs.oneOf(5, unseen.kings);
  inputs.oneOf(3, unseen.jokers);
}
