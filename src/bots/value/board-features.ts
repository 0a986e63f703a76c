import { ACE, KING } from '../../rules/cards.ts';
import { type Board, FIRST_CORNER, PILE_COUNT, TOP } from '../compact/board.ts';
import { below, type CardSet, countBits, KINGS, LADDER, RANK } from '../compact/cards.ts';
import {
  COPIES,
  DISTANCES,
  HAND,
  LATER_THREAT,
  LEAD,
  NEXT_THREAT,
  NO_STALLING,
  OPENINGS,
  PENALTY,
  PILES,
  PROSPECTS,
  RIVAL_SIZES,
  SIDE_COUNTS,
  WHEREABOUTS,
} from './blocks.ts';
import type { Inputs } from './inputs.ts';
import type { Outlook } from './outlook.ts';
import { Prospects } from './prospects.ts';
import type { Threat } from './threat.ts';

/** About how many cards of a hand can be built. */
const USUAL_RESERVE = 2;

const prospects = new Prospects();
const { shape } = prospects;

function has(classes: number, card: number): number {
  return (classes >> card) & 1;
}

function copies({ low, high }: CardSet, card: number): number {
  return has(low, card) + has(high, card);
}

function whereabouts(card: number, hand: CardSet, unseen: CardSet): number {
  return hand.has(card) ? 1 : unseen.has(card) ? 2 : 0;
}

/** Each pile's top with who holds the two cards under it, and each side's bottom with who holds the two over it. */
function describePiles(inputs: Inputs, { piles, hand, suitCorners }: Board, unseen: CardSet): void {
  const { held } = prospects;
  for (let index = 0; index < PILE_COUNT; index++) {
    const pile = piles[index];
    if (pile === 0) continue;
    const top = pile >> TOP;
    const corner = index < FIRST_CORNER ? 0 : 1;
    if ((top & RANK) === ACE) {
      inputs.at(PILES.aceTops, corner);
    } else if (corner && suitCorners) {
      const first = whereabouts((top ^ LADDER) - 1, hand, unseen);
      inputs.at(PILES.suitTops, first * WHEREABOUTS + whereabouts(top - 2, hand, unseen));
    } else {
      const first = (copies(unseen, top - 1) * COPIES + copies(hand, top - 1)) * 2 + has(shape.bottoms, top - 1);
      inputs.at(PILES.tops, ((first * COPIES + copies(unseen, top - 2)) * 2 + has(held, top - 2)) * 2 + corner);
    }
    if (corner || (pile & RANK) === KING) continue;
    const first = (copies(unseen, pile + 1) * COPIES + copies(hand, pile + 1)) * 2 + has(shape.wanted, pile + 1);
    inputs.at(PILES.bottoms, (first * 2 + Math.min(1, copies(unseen, pile + 2))) * 2 + has(held, pile + 2));
  }
}

function describeOpenings(inputs: Inputs, { unseen, next }: Outlook): void {
  const { wanted, bottoms } = shape;
  const others = unseen.low | unseen.high;
  inputs.ranks(OPENINGS.wantedUnseen, wanted & others & ~next.lacks);
  inputs.ranks(OPENINGS.wantedDeclined, wanted & others & next.lacks);
  inputs.ranks(OPENINGS.wantedHeld, wanted & prospects.held);
  inputs.ranks(OPENINGS.looseBottoms, bottoms & below(others));
  inputs.ranks(OPENINGS.safeBottoms, bottoms & ~below(others));
  inputs.oneOf(OPENINGS.unseenFits, unseen.copiesOf(wanted));
  inputs.oneOf(OPENINGS.freeSides, shape.freeSides);
  inputs.oneOf(OPENINGS.freeCorners, shape.freeCorners);
  inputs.oneOf(OPENINGS.sideKings, shape.sideKings);
  inputs.oneOf(OPENINGS.pileMoves, countBits(wanted & bottoms));
}

function describeThreat(inputs: Inputs, blocks: typeof NEXT_THREAT, threat: Threat): void {
  threat.weigh(shape);
  // How near it is to going out matters only as far as it can get at a side.
  const open = shape.freeSides > 0 ? 1 : threat.freesSide;
  const place = Math.max(0, Math.min(10.999, threat.shortfall * 1.5 + 3));
  const row = place | 0;
  const part = place - row;
  inputs.at(blocks.shortfallIfOpen, row, (1 - part) * open);
  inputs.at(blocks.shortfallIfOpen, row + 1, part * open);
  inputs.at(blocks.shortfallIfLocked, row, (1 - part) * (1 - open));
  inputs.at(blocks.shortfallIfLocked, row + 1, part * (1 - open));
  inputs.scale(blocks.builds, Math.sqrt(threat.builds) * 4);
  inputs.scale(blocks.followUps, Math.sqrt(threat.followUps) * 4);
  inputs.chance(blocks.freesSide, threat.freesSide);
}

function describeProspects(inputs: Inputs, { hand }: Board, { unseen, unseenCount, fewestCards }: Outlook): void {
  const { gaps, shortfall, cornerBound } = shape;
  const { held, stuck, reach, sides, closers } = prospects;
  const others = unseen.low | unseen.high;
  const keys = unseen.copiesOf(prospects.keys);
  const helpful = unseen.copiesOf(closers) + unseen.jokers;
  const harmless = unseen.copiesOf(prospects.harmless) + unseen.jokers;
  const distance = Math.max(0, Math.min(DISTANCES - 1, shortfall + 2));

  inputs.ranks(PROSPECTS.closableGaps, gaps & below(others));
  inputs.ranks(PROSPECTS.lastingGaps, gaps & ~below(others));
  inputs.ranks(PROSPECTS.closers, closers & others);
  inputs.ranks(PROSPECTS.stuck, stuck);
  inputs.oneOf(PROSPECTS.shortfall, shortfall + 4);
  inputs.oneOf(PROSPECTS.distanceAndSides, distance * SIDE_COUNTS + Math.min(SIDE_COUNTS - 1, sides));
  inputs.oneOf(PROSPECTS.distanceAndRival, distance * RIVAL_SIZES + Math.min(RIVAL_SIZES - 1, fewestCards >> 1));
  inputs.oneOf(PROSPECTS.stuckCards, hand.copiesOf(stuck));
  inputs.oneOf(PROSPECTS.heldGaps, countBits(gaps & held));
  inputs.oneOf(PROSPECTS.lastingGapCount, countBits(gaps & ~below(others)));
  inputs.oneOf(PROSPECTS.doubleGaps, countBits(shape.gapsTwice));
  inputs.oneOf(PROSPECTS.cornerBound, hand.copiesOf(cornerBound.low | cornerBound.high));
  inputs.scale(PROSPECTS.helpfulDraws, (helpful / unseenCount) * 16);
  inputs.scale(PROSPECTS.harmlessDraws, (harmless / unseenCount) * 7);
  inputs.scale(PROSPECTS.unlockingDraws, sides > 0 ? 6 : Math.min(5, (keys / unseenCount) * 16));
  const fits = shortfall < 0 ? unseenCount : shortfall === 0 ? harmless : shortfall === 1 ? helpful : 0;
  const unlocks = sides > 0 ? unseenCount : stuck === 0 ? unseen.copiesOf(reach | KINGS) : keys;
  inputs.chance(PROSPECTS.winningDraws, Math.min(fits, unlocks) / unseenCount);
}

function describePenalty(inputs: Inputs, { hand }: Board, outlook: Outlook, isIdle: boolean): void {
  const { game, stakes } = outlook;
  const penalty = game.values.of(hand);
  const loss = stakes.isMatch ? outlook.lossWith(penalty) : 0;
  inputs.amount(PENALTY.loss, loss);
  inputs.amount(PENALTY.stuckLoss, stakes.isMatch ? outlook.lossWith(game.values.ofClasses(prospects.stuck)) : 0);
  inputs.scale(PENALTY.lossSize, stakes.isMatch ? Math.min(7, (loss + 3) * 1.75) : 8);
  // An impasse comes into view as the stock runs out.
  if (game.stock.size > game.players) return;
  const lead = (outlook.fewestCards * outlook.cardValue - penalty) / stakes.usualPenalty;
  inputs.scale(PENALTY.impasseLead, 6 + Math.sign(lead) * Math.sqrt(Math.abs(lead)) * 4);
  const passesLeft = isIdle ? Math.min(3, game.players - game.idleTurns - 1) : 4;
  inputs.oneOf(PENALTY.passesLeft, passesLeft);
  inputs.at(PENALTY.impassePayoff, passesLeft, outlook.endingWith(penalty));
}

/** A card that fits and that nobody else can hold is a move in reserve, for a turn in which one is due. */
function describeDueCards(inputs: Inputs, { hand }: Board, { unseen }: Outlook): void {
  const fitting = shape.wanted | (shape.freeCorners > 0 ? KINGS : 0);
  inputs.oneOf(NO_STALLING.fittingCards, hand.copiesOf(fitting));
  inputs.oneOf(NO_STALLING.fittingWithoutRival, hand.copiesOf(fitting & ~(unseen.low | unseen.high)));
}

/** The inputs for ending the turn on this board. The prospects that it returns hold until the next call. */
export function describeBoard(inputs: Inputs, board: Board, outlook: Outlook, isIdle: boolean): Prospects {
  const { hand } = board;
  const size = hand.size;
  prospects.measure(board);
  inputs.ranks(HAND.once, hand.low ^ hand.high);
  inputs.ranks(HAND.twice, hand.low & hand.high);
  inputs.scale(HAND.cards, size <= 10 ? size - 1 : 9 + (size - 10) / 2);
  inputs.oneOf(HAND.kings, hand.kings);
  inputs.oneOf(HAND.jokers, hand.jokers);
  describePiles(inputs, board, outlook.unseen);
  describeOpenings(inputs, outlook);
  describeThreat(inputs, NEXT_THREAT, outlook.next);
  if (outlook.laterSeat >= 0) describeThreat(inputs, LATER_THREAT, outlook.later);
  describeProspects(inputs, board, outlook);
  describePenalty(inputs, board, outlook, isIdle);
  inputs.signed(LEAD.now, outlook.fewestCards - size);
  inputs.signed(LEAD.inReserve, outlook.fewestCards - hand.copiesOf(prospects.stuck) - USUAL_RESERVE);
  if (board.noStalling) describeDueCards(inputs, board, outlook);
  return prospects;
}
