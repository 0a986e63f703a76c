export interface KeyedCard<Card extends string> {
  readonly card: Card;
  readonly key: string;
}

/** Gives each card a key of its own: a list may hold two jokers. */
export function keyedCards<Card extends string>(cards: readonly Card[]): KeyedCard<Card>[] {
  return cards.map((card, index) => ({ card, key: cards.indexOf(card) === index ? card : `${card}'` }));
}
