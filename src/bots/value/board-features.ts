import { ACE, KING } from '../../rules/cards.ts';
import { type Board, FIRST_CORNER, PILE_COUNT, TOP } from '../compact/board.ts';
import { above, below, type CardSet, countBits, KINGS, LADDER, RANK } from '../compact/cards.ts';
import { Shape } from '../compact/shape.ts';
import type { Inputs } from './inputs.ts';
import type { Outlook } from './outlook.ts';
import type { Threat } from './threat.ts';

const shape = new Shape();
const THREAT_ROWS = 2 * 12 + 9 + 6 + 7;

function copies({ low, high }: CardSet, card: number): number {
  return ((low >> card) & 1) + ((high >> card) & 1);
}

/** Each pile's top with who holds the two cards under it, and each side's bottom with who holds the two over it. */
function describePiles(inputs: Inputs, { piles, hand, suitCorners }: Board, unseen: CardSet): void {
  const tops = inputs.claim(216);
  const suitTops = inputs.claim(9);
  const aces = inputs.claim(2);
  const bottoms = inputs.claim(72);
  const held = hand.low | hand.high;
  for (let index = 0; index < PILE_COUNT; index++) {
    const pile = piles[index];
    if (pile === 0) continue;
    const top = pile >> TOP;
    const corner = index < FIRST_CORNER ? 0 : 1;
    if ((top & RANK) === ACE) {
      inputs.push(aces + corner, 1);
    } else if (corner && suitCorners) {
      const next = (top ^ LADDER) - 1;
      const first = hand.has(next) ? 1 : unseen.has(next) ? 2 : 0;
      inputs.push(suitTops + first * 3 + (hand.has(top - 2) ? 1 : unseen.has(top - 2) ? 2 : 0), 1);
    } else {
      const first = (copies(unseen, top - 1) * 3 + copies(hand, top - 1)) * 2 + ((shape.bottoms >> (top - 1)) & 1);
      inputs.push(tops + ((first * 3 + copies(unseen, top - 2)) * 2 + ((held >> (top - 2)) & 1)) * 2 + corner, 1);
    }
    if (corner || (pile & RANK) === KING) continue;
    const first = (copies(unseen, pile + 1) * 3 + copies(hand, pile + 1)) * 2 + ((shape.wanted >> (pile + 1)) & 1);
    inputs.push(bottoms + (first * 2 + Math.min(1, copies(unseen, pile + 2))) * 2 + ((held >> (pile + 2)) & 1), 1);
  }
}

function describeOpenings(inputs: Inputs, { hand }: Board, { unseen, next }: Outlook): void {
  const { wanted, bottoms } = shape;
  const others = unseen.low | unseen.high;
  inputs.ranks(wanted & others & ~next.lacks);
  inputs.ranks(wanted & others & next.lacks);
  inputs.ranks(wanted & (hand.low | hand.high));
  inputs.ranks(bottoms & below(others));
  inputs.ranks(bottoms & ~below(others));
  inputs.oneOf(12, unseen.copiesOf(wanted));
  inputs.oneOf(5, shape.freeSides);
  inputs.oneOf(5, shape.freeCorners);
  inputs.oneOf(3, shape.sideKings);
  inputs.oneOf(3, countBits(wanted & bottoms));
}

function describeThreat(inputs: Inputs, threat: Threat): void {
  threat.weigh(shape);
  // How near it is to going out matters only as far as it can get at a side.
  const open = shape.freeSides > 0 ? 1 : threat.freesSide;
  const place = Math.max(0, Math.min(10.999, threat.shortfall * 1.5 + 3));
  const row = inputs.claim(24) + (place | 0);
  const part = place - (place | 0);
  inputs.push(row, (1 - part) * open);
  inputs.push(row + 1, part * open);
  inputs.push(row + 12, (1 - part) * (1 - open));
  inputs.push(row + 13, part * (1 - open));
  inputs.scale(9, Math.sqrt(threat.builds) * 4);
  inputs.scale(6, Math.sqrt(threat.followUps) * 4);
  inputs.scale(7, Math.sqrt(threat.freesSide) * 6);
}

/** How near the hand is to going out, and which cards would bring it nearer. Returns the classes it cannot build. */
function describeProspects(inputs: Inputs, { hand }: Board, { unseen, unseenCount, fewestCards }: Outlook): number {
  const { wanted, bottoms, gaps, spareEnds, shortfall } = shape;
  const held = hand.low | hand.high;
  const others = unseen.low | unseen.high;
  let builds = 0;
  for (let next = held & (wanted | KINGS); next !== 0; next = held & below(next)) builds |= next;
  const reach = wanted | below(builds);
  let carriers = above(bottoms);
  for (let next = carriers & held; next !== 0; next = above(next) & held) carriers |= above(next);
  const sides = shape.freeSides + countBits(bottoms & reach) + hand.jokers;
  const keys = unseen.copiesOf(carriers & (reach | KINGS));
  const closers = above(gaps) & (spareEnds | KINGS);
  const helpful = unseen.copiesOf(closers) + unseen.jokers;
  const harmless = unseen.copiesOf(above(gaps) | spareEnds | KINGS) + unseen.jokers;
  const stuck = held & ~builds & ~(shape.cornerBound.low | shape.cornerBound.high);
  const distance = Math.max(0, Math.min(7, shortfall + 2));

  inputs.ranks(gaps & below(others));
  inputs.ranks(gaps & ~below(others));
  inputs.ranks(closers & others);
  inputs.ranks(stuck);
  inputs.oneOf(12, shortfall + 4);
  inputs.oneOf(24, distance * 3 + Math.min(2, sides));
  inputs.oneOf(40, distance * 5 + Math.min(4, fewestCards >> 1));
  inputs.oneOf(12, hand.copiesOf(stuck));
  inputs.oneOf(6, countBits(gaps & held));
  inputs.oneOf(5, countBits(gaps & ~below(others)));
  inputs.oneOf(3, countBits(shape.gapsTwice));
  inputs.oneOf(5, hand.copiesOf(shape.cornerBound.low | shape.cornerBound.high));
  inputs.scale(8, (helpful / unseenCount) * 16);
  inputs.scale(8, (harmless / unseenCount) * 7);
  inputs.scale(7, sides > 0 ? 6 : Math.min(5, (keys / unseenCount) * 16));
  const fits = shortfall < 0 ? unseenCount : shortfall === 0 ? harmless : shortfall === 1 ? helpful : 0;
  const unlocks = sides > 0 ? unseenCount : stuck === 0 ? unseen.copiesOf(reach | KINGS) : keys;
  inputs.scale(9, Math.sqrt(Math.min(fits, unlocks) / unseenCount) * 8);
  return stuck;
}

function describePenalty(inputs: Inputs, { hand }: Board, outlook: Outlook, stuck: number, isIdle: boolean): void {
  const { game, stakes } = outlook;
  const penalty = game.values.of(hand);
  const loss = stakes.isMatch ? outlook.lossWith(penalty) : 0;
  inputs.amount(loss);
  inputs.amount(stakes.isMatch ? outlook.lossWith(game.values.ofClasses(stuck)) : 0);
  inputs.scale(9, stakes.isMatch ? Math.min(7, (loss + 3) * 1.75) : 8);
  // An impasse comes into view as the stock runs out.
  if (game.stock.size > game.players) return;
  const lead = (outlook.fewestCards * outlook.cardValue - penalty) / stakes.usualPenalty;
  inputs.scale(13, 6 + Math.sign(lead) * Math.sqrt(Math.abs(lead)) * 4);
  const passesLeft = isIdle ? Math.min(3, game.players - game.idleTurns - 1) : 4;
  inputs.oneOf(5, passesLeft);
  inputs.push(inputs.claim(5) + passesLeft, outlook.endingWith(penalty));
}

/** The inputs for ending the turn on this board. */
export function describeBoard(inputs: Inputs, board: Board, outlook: Outlook, isIdle: boolean): void {
  const { hand } = board;
  const size = hand.size;
  shape.measure(board);
  inputs.ranks(hand.low ^ hand.high);
  inputs.ranks(hand.low & hand.high);
  inputs.scale(18, size <= 10 ? size - 1 : 9 + (size - 10) / 2);
  inputs.oneOf(4, hand.kings);
  inputs.oneOf(3, hand.jokers);
  describePiles(inputs, board, outlook.unseen);
  describeOpenings(inputs, board, outlook);
  describeThreat(inputs, outlook.next);
  if (outlook.laterSeat >= 0) describeThreat(inputs, outlook.later);
  else inputs.claim(THREAT_ROWS);
  describePenalty(inputs, board, outlook, describeProspects(inputs, board, outlook), isIdle);
}
