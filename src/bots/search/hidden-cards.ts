import type { Random } from '../../rules/deck.ts';
import { CARD, type CardSet, JOKER_CODE } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';

const MAX_TRIES = 20;
const CERTAIN = 1000;

export function listCards(cards: CardSet): Uint8Array {
  const codes = Array.from({ length: CARD }, (_, code) => code).filter((code) => cards.has(code));
  return Uint8Array.from([...codes, ...Array<number>(cards.jokers).fill(JOKER_CODE)]);
}

function swap(cards: Uint8Array, first: number, second: number): void {
  const card = cards[first];
  cards[first] = cards[second];
  cards[second] = card;
}

/** Shuffles the unseen cards for `Game.imagine`, seldom giving a seat a card that it would have played. */
export function guessHidden({ players, turn, hands, tells }: Game, cards: Uint8Array, random: Random): void {
  let dealt = 0;
  for (let seat = 0; seat < players; seat++) {
    const { declined, declinedEarlier, doubt, earlierDoubt } = tells[seat];
    for (let left = seat === turn ? 0 : hands[seat].size; left > 0; left--, dealt++) {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        swap(cards, dealt, dealt + random(cards.length - dealt));
        const bit = 1 << cards[dealt];
        // The doubts are mild, to suit any opponent; their powers fit one that has not been seen to hold back.
        const chance = declined & bit ? doubt ** 3 : declinedEarlier & bit ? earlierDoubt ** 2 : 1;
        if (random(CERTAIN) < chance * CERTAIN) break;
      }
    }
  }
  for (; dealt < cards.length; dealt++) swap(cards, dealt, dealt + random(cards.length - dealt));
}
