import { CardSet, JOKER_CODE } from './cards.ts';

/** Room for a deck, and for the jokers that go underneath it while the sides are turned up. */
const CAPACITY = 64;

export class Stock {
  /** What it holds, in no order. */
  readonly cards = new CardSet();
  private readonly order = new Uint8Array(CAPACITY);
  private deck: Uint8Array = new Uint8Array(0);
  private next = 0;
  private end = 0;

  get size(): number {
    return this.end - this.next;
  }

  /** Takes what is left of `deck` after `dealt` cards. */
  fill(deck: Uint8Array, dealt: number): void {
    this.deck = deck;
    this.next = 0;
    this.end = 0;
    this.cards.clear();
    for (let index = dealt; index < deck.length; index++) this.putUnder(deck[index]);
  }

  take(): number {
    const card = this.order[this.next++];
    this.cards.remove(card);
    return card;
  }

  /** Takes the next card that is no joker, putting jokers underneath; a joker's code if there is none. */
  turnUp(): number {
    if (this.size === this.cards.jokers) return JOKER_CODE;
    while (this.order[this.next] === JOKER_CODE) this.putUnder(this.take());
    return this.take();
  }

  /** Stacks `cards` in the order that they had in the deck. */
  restack(): void {
    this.next = 0;
    this.end = 0;
    let jokers = this.cards.jokers;
    for (const card of this.deck) {
      if (card === JOKER_CODE ? jokers-- > 0 : this.cards.has(card)) this.order[this.end++] = card;
    }
  }

  private putUnder(card: number): void {
    this.order[this.end++] = card;
    this.cards.add(card);
  }
}
