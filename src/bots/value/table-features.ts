import { playsForChips } from '../../rules/scoring.ts';
import { MIN_PLAYERS } from '../../rules/setup.ts';
import type { Tells } from '../compact/tells.ts';
import {
  CAUTION,
  DEAL,
  DELAYS,
  FAMILY_RULES,
  NO_STALLING,
  OPPONENTS,
  PACES,
  RULES,
  SEATS,
  STAGES,
  STAKES,
  STYLES,
  TABLE_SIZES,
} from './blocks.ts';
import type { Inputs } from './inputs.ts';
import type { Outlook } from './outlook.ts';
import { LOSS_SIZES } from './stakes.ts';

/** From 0 to 5, the longer a seat has seemed to play all it can; from 6 to 8, the more often it has held back. */
function styleOf({ heldBack, turns }: Tells): number {
  return heldBack > 0 ? 5 + Math.min(3, heldBack) : Math.min(5, turns < 4 ? turns : 2 + (turns >> 1));
}

function describeRules(inputs: Inputs, { game, stakes }: Outlook): void {
  const { board, rules } = game;
  const goal = !stakes.isMatch ? 0 : playsForChips(rules) ? 1 : 2;
  inputs.oneOf(RULES.goalAndPlayers, goal * TABLE_SIZES + game.players - MIN_PLAYERS);
  inputs.oneOf(RULES.goal, goal);
  inputs.flag(RULES.drawsLast, !game.drawsFirst);
  inputs.flag(RULES.drawsTwo, game.drawCount > 1);
  inputs.flag(RULES.mayRecycle, game.mayRecycle);
  inputs.flag(RULES.suitCorners, board.suitCorners);
  inputs.flag(RULES.anyCorners, board.anyCorners);
  inputs.flag(RULES.kingPilesStay, !board.kingPilesMove);
  inputs.flag(RULES.mustPlayKings, board.mustPlayKings);
  inputs.flag(RULES.mustPlayAll, board.mustPlayAll);
  inputs.flag(NO_STALLING.isOn, board.noStalling);
  inputs.flag(RULES.pips, rules.scoring.startsWith('pips'));
  inputs.flag(RULES.chips, playsForChips(rules));
  inputs.flag(FAMILY_RULES.drawsOnPass, game.drawsOnlyOnPass);
  inputs.flag(FAMILY_RULES.drawsUntilAble, game.drawsUntilAble);
  inputs.flag(FAMILY_RULES.drawnKingsToCorner, game.placesKings);
  inputs.flag(FAMILY_RULES.mustFillSides, board.mustFillSides);
  inputs.flag(FAMILY_RULES.ownValues, rules['card-values'] !== 'none');
}

function describeOpponents(inputs: Inputs, { game, stakes, laterSeat, fewestCards, cautions }: Outlook): void {
  let holders = 0;
  for (let step = 1; step < game.players; step++) {
    const blocks = SEATS[step - 1];
    const seat = (game.turn + step) % game.players;
    const size = game.hands[seat].size;
    inputs.scale(blocks.cards, size <= 9 ? size - 1 : 8 + (size - 9) / 2);
    inputs.oneOf(blocks.style, styleOf(game.tells[seat]));
    inputs.oneOf(blocks.quietTurns, game.tells[seat].quietTurns);
    if (stakes.isMatch)
      inputs.amount(blocks.payoffIfOut, stakes.payoffIf(seat, stakes.usualPenalty, stakes.usualPenalty));
    if (game.tells[seat].heldBack > 0) holders++;
    inputs.scale(step === 1 ? CAUTION.next : CAUTION.others, cautions[seat] * (CAUTION.next.size - 1));
  }
  inputs.oneOf(OPPONENTS.holdingBack, holders);
  inputs.oneOf(OPPONENTS.fewestCards, fewestCards - 1);
  inputs.oneOf(OPPONENTS.laterCards, laterSeat < 0 ? 0 : game.hands[laterSeat].size);
  inputs.oneOf(OPPONENTS.laterStyle, laterSeat < 0 ? STYLES : styleOf(game.tells[laterSeat]));
}

/** How freely each opponent has played. They share these rows, so the evidence of several adds up. */
function describePace(inputs: Inputs, { game: { players, turn, tells } }: Outlook): void {
  for (let step = 1; step < players; step++) {
    const { turns, cards, lateCards } = tells[(turn + step) % players];
    if (turns === 0) continue;
    const stage = Math.min(STAGES - 1, turns < 4 ? turns - 1 : 2 + (turns >> 2));
    inputs.at(OPPONENTS.paces, stage * PACES + Math.min(PACES - 1, turns < 4 ? cards : cards >> 1));
    inputs.at(OPPONENTS.delays, stage * DELAYS + Math.min(DELAYS - 1, Math.ceil((DELAYS * lateCards) / turns)));
  }
}

function describeStakes(inputs: Inputs, outlook: Outlook): void {
  const { stakes, game } = outlook;
  LOSS_SIZES.forEach((size, index) => {
    inputs.amount(STAKES[index].win, stakes.payoffIf(game.turn, 0, size * stakes.usualPenalty));
    inputs.amount(STAKES[index].loss, outlook.lossWith(Math.round(size * stakes.usualPenalty)));
  });
  inputs.amount(DEAL.payoffIfOut, outlook.endingWith(0));
}

/** The inputs that are the same however the turn is played. */
export function describeTable(inputs: Inputs, outlook: Outlook): void {
  const { game, unseen } = outlook;
  inputs.clear();
  describeRules(inputs, outlook);
  describeOpponents(inputs, outlook);
  describePace(inputs, outlook);
  if (outlook.stakes.isMatch) describeStakes(inputs, outlook);
  const stock = game.stock.size;
  inputs.scale(DEAL.stock, stock <= 8 ? stock : 8 + (stock - 8) / 3);
  inputs.scale(DEAL.roundsOfStock, stock / (game.players * game.drawCount));
  inputs.scale(DEAL.unseen, outlook.unseenCount / 4);
  inputs.ranks(DEAL.unseenOnce, unseen.low ^ unseen.high);
  inputs.ranks(DEAL.unseenTwice, unseen.low & unseen.high);
  inputs.oneOf(DEAL.unseenKings, unseen.kings);
  inputs.oneOf(DEAL.unseenJokers, unseen.jokers);
}
