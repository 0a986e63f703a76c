import {
  type Card,
  colorOf,
  RANKS,
  type Rank,
  rankNumber,
  rankOf,
  type Suit,
  suitOf,
  type TableCard,
} from './cards.ts';

/** Why a move is not allowed. Plain data, so that it can be sent and translated. */
export type Refusal =
  | {
      readonly code:
        | 'deal-over'
        | 'not-your-turn'
        | 'corner-needs-king'
        | 'king-builds-on-nothing'
        | 'nothing-builds-on-ace'
        | 'pile-moves-whole'
        | 'pile-is-empty'
        | 'same-pile'
        | 'pile-to-empty-side'
        | 'corner-to-empty-corner'
        | 'pile-to-empty-corner'
        | 'king-pile-stays'
        | 'pile-not-one-suit'
        | 'pile-not-alternating'
        | 'king-belongs-in-corner'
        | 'side-is-empty';
    }
  | {
      readonly code: 'not-in-hand' | 'needs-other-color' | 'needs-same-suit' | 'king-is-due' | 'card-is-due';
      readonly card: TableCard;
    };

const RANK_WORDS: Partial<Record<Rank, string>> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' };
const SUIT_WORDS: Record<Suit, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

export function rankInWords(rank: Rank): string {
  return RANK_WORDS[rank] ?? rank;
}

export function cardInWords(card: TableCard): string {
  return `${rankInWords(rankOf(card))} of ${SUIT_WORDS[suitOf(card)]}`;
}

/** The card of the same suit that is one rank higher. Not for Kings. */
export function cardAbove(card: TableCard): Card {
  return `${RANKS[rankNumber(card)]}${suitOf(card)}`;
}

function heldInWords(card: TableCard): string {
  return card.startsWith('*') ? 'joker' : cardInWords(card);
}

export function explainRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'deal-over':
      return 'The deal is over';
    case 'not-your-turn':
      return 'It is not your turn';
    case 'not-in-hand':
      return `There is no ${heldInWords(refusal.card)} in the hand`;
    case 'corner-needs-king':
      return 'Only a King can start a corner';
    case 'king-builds-on-nothing':
      return 'A King cannot go on another card';
    case 'nothing-builds-on-ace':
      return 'Nothing goes on an Ace';
    case 'needs-other-color': {
      const color = colorOf(refusal.card);
      const needed = `${color === 'red' ? 'black' : 'red'} ${rankInWords(rankOf(cardAbove(refusal.card)))}`;
      return `A ${color} ${rankInWords(rankOf(refusal.card))} needs a ${needed}`;
    }
    case 'needs-same-suit':
      return `In a corner, the ${cardInWords(refusal.card)} needs the ${cardInWords(cardAbove(refusal.card))}`;
    case 'pile-moves-whole':
      return 'Piles move whole';
    case 'pile-is-empty':
      return 'There is no pile there to move';
    case 'same-pile':
      return 'A pile cannot move onto itself';
    case 'pile-to-empty-side':
      return 'An empty side is filled from the hand, never with a pile';
    case 'corner-to-empty-corner':
      return 'A corner pile cannot move to an empty corner';
    case 'pile-to-empty-corner':
      return 'Only a pile that a King started can move to an empty corner';
    case 'king-pile-stays':
      return 'At this table a King on a side stays there';
    case 'pile-not-one-suit':
      return 'Corners are built in one suit, and this pile is mixed';
    case 'pile-not-alternating':
      return 'Sides alternate red and black, and this pile is one suit';
    case 'king-belongs-in-corner':
      return 'At this table a King must go to an empty corner';
    case 'side-is-empty':
      return 'At this table an empty side must be filled before the turn ends';
    case 'king-is-due':
      return `The ${cardInWords(refusal.card)} must go to a corner before the turn ends`;
    case 'card-is-due':
      return `The ${heldInWords(refusal.card)} can be played, so the turn cannot end yet`;
  }
}
