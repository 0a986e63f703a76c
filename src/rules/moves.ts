import {
  ACE,
  asHeld,
  CARDS,
  colorOf,
  type HandCard,
  isNaturalKing,
  JOKER,
  jokerAs,
  KING,
  rankNumber,
  suitOf,
  type TableCard,
} from './cards.ts';
import { without } from './deck.ts';
import type { Rules } from './options.ts';
import { CORNERS, isCorner, PILE_NAMES, type PileName, type Piles, SIDES } from './piles.ts';
import type { Refusal } from './refusal.ts';

export type CardMove = { readonly kind: 'card'; readonly card: TableCard; readonly to: PileName };
export type PileMove = { readonly kind: 'pile'; readonly from: PileName; readonly to: PileName };
export type Move = CardMove | PileMove | { readonly kind: 'end' };

export const END: Move = { kind: 'end' };

/** All that decides which moves a player has. A seat's view is one. */
export interface Position {
  readonly rules: Rules;
  readonly hand: readonly HandCard[];
  readonly piles: Piles;
  /** The moves so far of this turn. A position without them is the start of a turn. */
  readonly moves?: readonly Move[];
}

const JOKER_ROLES = CARDS.map(jokerAs);

/** What a card from the hand may be played as: itself or, for a joker, any card. */
export function rolesOf(card: HandCard): readonly TableCard[] {
  return card === JOKER ? JOKER_ROLES : [card];
}

export function buildsBySuit(rules: Rules, pile: PileName): boolean {
  return rules['corner-build'] === 'suit' && isCorner(pile);
}

/** Whether `card` builds on `top` in the named pile. */
export function builds(rules: Rules, pile: PileName, card: TableCard, top: TableCard): boolean {
  if (rankNumber(card) + 1 !== rankNumber(top)) return false;
  return buildsBySuit(rules, pile) ? suitOf(card) === suitOf(top) : colorOf(card) !== colorOf(top);
}

function checkBuild(rules: Rules, pile: PileName, card: TableCard, top: TableCard): Refusal | null {
  if (builds(rules, pile, card, top)) return null;
  if (rankNumber(card) === KING) return { code: 'king-builds-on-nothing' };
  if (rankNumber(top) === ACE) return { code: 'nothing-builds-on-ace' };
  return { code: buildsBySuit(rules, pile) ? 'needs-same-suit' : 'needs-other-color', card };
}

function kingsAreDue({ rules, piles }: Position): boolean {
  return rules['must-play'] === 'kings' && CORNERS.some((corner) => piles[corner].length === 0);
}

function checkPlacement(position: Position, card: TableCard, to: PileName): Refusal | null {
  const top = position.piles[to].at(-1);
  if (top) return checkBuild(position.rules, to, card, top);
  if (isCorner(to)) {
    return position.rules.corners === 'any' || rankNumber(card) === KING ? null : { code: 'corner-needs-king' };
  }
  return isNaturalKing(card) && kingsAreDue(position) ? { code: 'king-belongs-in-corner' } : null;
}

function checkCardMove(position: Position, { card, to }: CardMove): Refusal | null {
  if (position.hand.includes(asHeld(card))) return checkPlacement(position, card, to);
  const liesOnAnother = PILE_NAMES.some((name) => position.piles[name].indexOf(card) > 0);
  return liesOnAnother ? { code: 'pile-moves-whole' } : { code: 'not-in-hand', card };
}

function checkPileToSpace({ rules, piles }: Position, { from, to }: PileMove): Refusal | null {
  if (!isCorner(to)) return { code: 'pile-to-empty-side' };
  if (isCorner(from)) return { code: 'corner-to-empty-corner' };
  if (rankNumber(piles[from][0]) !== KING) return { code: 'pile-to-empty-corner' };
  return rules['king-pile'] === 'yes' ? null : { code: 'king-pile-stays' };
}

function checkPileMove(position: Position, move: PileMove): Refusal | null {
  const { rules, piles } = position;
  const { from, to } = move;
  const pile = piles[from];
  if (pile.length === 0) return { code: 'pile-is-empty' };
  if (from === to) return { code: 'same-pile' };

  const top = piles[to].at(-1);
  const refusal = top ? checkBuild(rules, to, pile[0], top) : checkPileToSpace(position, move);
  if (refusal) return refusal;
  if (pile.every((card, index) => index === 0 || builds(rules, to, card, pile[index - 1]))) return null;
  return { code: buildsBySuit(rules, to) ? 'pile-not-one-suit' : 'pile-not-alternating' };
}

/** Someone who sees that a later card fits is trying to split the pile. */
function isSplit({ rules, piles }: Position, { from, to }: PileMove): boolean {
  const top = piles[to].at(-1);
  return top !== undefined && piles[from].slice(1).some((card) => builds(rules, to, card, top));
}

/** How many cards from the hand have been played in this turn. */
export function cardsPlayed({ moves = [] }: Position): number {
  return moves.filter(({ kind }) => kind === 'card').length;
}

function checkEnd(position: Position): Refusal | null {
  if (kingsAreDue(position)) {
    const king = position.hand.find(isNaturalKing);
    if (king && king !== JOKER) return { code: 'king-is-due', card: king };
  }
  if (position.rules['fill-sides'] === 'must' && SIDES.some((side) => position.piles[side].length === 0)) {
    return { code: 'side-is-empty' };
  }
  const owesCard =
    position.rules['must-play'] === 'all' || (position.rules.stalling === 'no' && cardsPlayed(position) === 0);
  const due = owesCard ? cardMoves(position).at(0) : undefined;
  return due ? { code: 'card-is-due', card: due.card } : null;
}

/** Why the move is not allowed, or null if it is. */
export function checkMove(position: Position, move: Move): Refusal | null {
  switch (move.kind) {
    case 'card':
      return checkCardMove(position, move);
    case 'pile':
      return isSplit(position, move) ? { code: 'pile-moves-whole' } : checkPileMove(position, move);
    case 'end':
      return checkEnd(position);
  }
}

export function cardMoves(position: Position): CardMove[] {
  const moves: CardMove[] = [];
  for (const held of new Set(position.hand)) {
    for (const card of rolesOf(held)) {
      for (const to of PILE_NAMES) {
        if (!checkPlacement(position, card, to)) moves.push({ kind: 'card', card, to });
      }
    }
  }
  return moves;
}

const EVERY_PILE_MOVE = PILE_NAMES.flatMap((from) => PILE_NAMES.map((to): PileMove => ({ kind: 'pile', from, to })));

export function pileMoves(position: Position): PileMove[] {
  return EVERY_PILE_MOVE.filter((move) => !checkPileMove(position, move));
}

/** Whether any move but `end` is allowed. */
export function hasPlay(position: Position): boolean {
  return cardMoves(position).length > 0 || pileMoves(position).length > 0;
}

/** Every move that the position allows, once each, whoever's turn it is. */
export function movesIn(position: Position): Move[] {
  return [...cardMoves(position), ...pileMoves(position), ...(checkEnd(position) ? [] : [END])];
}

/** The position after a move that `checkMove` allows. */
export function positionAfter(
  { rules, hand, piles, moves: before = [] }: Position,
  move: CardMove | PileMove,
): Position {
  const moves = [...before, move];
  if (move.kind === 'pile') {
    return {
      rules,
      hand,
      moves,
      piles: { ...piles, [move.from]: [], [move.to]: piles[move.to].concat(piles[move.from]) },
    };
  }
  return {
    rules,
    hand: without(hand, [asHeld(move.card)]),
    moves,
    piles: { ...piles, [move.to]: [...piles[move.to], move.card] },
  };
}
