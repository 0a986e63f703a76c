import { asHeld, type Card, colorOf, type HandCard, JOKER, rankOf, type TableCard } from '../rules/cards.ts';
import { without } from '../rules/deck.ts';
import { cardInWords, rankInWords } from '../rules/refusal.ts';
import { type Advice, cardsToKeep, type Reason } from './hints/reasons.ts';
import type { Impasse } from './impasse.ts';
import type { Habit } from './review/habits.ts';

// The coach's English, which the app and the command line share. A review may be of anyone's play, so it avoids "you".

/** A seat's name; null for the reader's own. */
export type NameOf = (seat: number) => string | null;

const MOST_NAMED = 3;
const lists = new Intl.ListFormat('en-GB');

const the = (card: HandCard | TableCard): string =>
  card === JOKER || asHeld(card) === JOKER ? 'the joker' : `the ${cardInWords(card)}`;
const any = (card: Card): string => `a ${colorOf(card)} ${rankInWords(rankOf(card))}`;
const sentence = (words: string): string => words[0].toUpperCase() + words.slice(1);
const points = (count: number): string => `${count} ${count === 1 ? 'point' : 'points'}`;

function listOf(cards: readonly HandCard[]): string {
  if (cards.length <= MOST_NAMED) return lists.format(cards.map(the));
  return lists.format([...cards.slice(0, MOST_NAMED - 1).map(the), `${cards.length - MOST_NAMED + 1} more cards`]);
}

function endOfDeal({ outcome, winner, held }: Impasse, nameOf: NameOf): string {
  if (winner !== null) {
    const name = nameOf(winner);
    return `Passing ends the deal, and ${name === null ? 'you win' : `${name} wins`} it with the lowest hand.`;
  }
  if (outcome === 'shared') return 'Passing ends the deal in a tie for the lowest hand.';
  if (outcome === 'lost') return 'Passing ends the deal, and another player wins it with a lower hand.';
  return `Passing ends the deal. The lowest hand wins, and this one counts ${points(held)}.`;
}

function action(keep: readonly HandCard[], play: readonly HandCard[]): string {
  if (play.length === 0) return keep.length === 0 ? 'Lay the piles out differently.' : `Keep ${listOf(keep)}.`;
  return keep.length === 0 ? `Play ${listOf(play)}.` : `Play ${listOf(play)}, and keep ${listOf(keep)}.`;
}

const PLAIN = {
  'go-out': 'You can go out!',
  'avoids-impasse': 'Passing could end the deal while another hand is lower.',
  'fills-side': 'An empty side would take any card of the next player’s.',
  'denies-side': 'Otherwise the next player can move a pile, and gets the free side.',
  'saves-chip': 'A turn without a move costs a chip.',
  'keep-joker': 'Keep the joker: it can stand for any card later.',
  required: 'These rules do not let the turn end yet.',
  fits: 'It fits there.',
  'nothing-to-play': 'Nothing can be played.',
};

export function reasonInWords(why: Reason, nameOf: NameOf): string {
  switch (why.code) {
    case 'ends-deal':
      return endOfDeal(why, nameOf);
    case 'stops-out':
      return `${why.cards.length > 0 ? `Keep ${listOf(why.cards)}, or` : 'Otherwise'} the opponent can go out.`;
    case 'frees-side':
      return `This frees a side for ${the(why.card)}.`;
    case 'makes-place':
      return `${sentence(the(why.card))} can then go on top.`;
    case 'bridges':
      return `The pile of ${the(why.bottom)} can then go on top.`;
    case 'sheds-points':
      return `Left in the hand, ${the(why.card)} costs ${points(why.points)}.`;
    case 'closes-place':
      return `That leaves no place for ${any(why.fits)}, which an opponent may hold.`;
    case 'takes-place':
      return `If ${the(why.card)} waits, another player may take its place with ${any(why.fits)}.`;
    case 'hard-card':
      return `${sentence(the(why.card))} is hard to get rid of: it fits nowhere else.`;
    case 'prepares':
      return `That leaves a place ready for ${any(why.fits)} in the hand.`;
    case 'invites':
      return `If ${any(why.fits)} is played next, ${any(why.follower)} in the hand can follow it.`;
    case 'safe':
      return `It helps nobody: no card still out fits on ${the(why.card)}.`;
    case 'nothing-new':
      return `It gives little away: ${any(why.fits)} has a place already.`;
    case 'small-risk':
      return `It risks little: only ${any(why.fits)} gains a place, and it would join no piles.`;
    case 'more-outs':
      return `Then ${why.outs} of the cards still out would be a winning draw, instead of ${why.otherwise || 'none'}.`;
    case 'keep-closed':
      return `Keep ${listOf(why.cards)}: playing ${why.cards.length > 1 ? 'them' : 'it'} makes a place for ${any(why.fits)}${why.joins ? ', which would join two piles' : ''}.`;
    case 'keep-reserved':
      return `${sentence(the(why.card))} can wait: nobody else can take its place.`;
    case 'leaves-side':
      return `An empty side is a risk, but filling this one costs more. ${reasonInWords(why.because, nameOf)}`;
    case 'judgment':
      return why.cards.length > 0
        ? `The expert would keep ${listOf(why.cards)} for later.`
        : 'The expert prefers the table that this leaves.';
    default:
      return PLAIN[why.code];
  }
}

/** A lesson: what to do differently, and why. It names only cards that one turn plays and the other does not. */
export function adviceInWords({ keep, play, reason }: Advice, nameOf: NameOf): string {
  if (reason.code === 'judgment') return action(keep, play);
  const why = reasonInWords(reason, nameOf);
  const named = cardsToKeep(reason);
  if (named.length === 0) return `${action(keep, play)} ${why}`;
  const rest = without(keep, named);
  const more = rest.length > 0 ? ` Keep ${listOf(rest)} too.` : '';
  return `${why}${more}${play.length > 0 ? ` Play ${listOf(play)} instead.` : ''}`;
}

export const HABIT_WORDS: Record<Habit, { readonly name: string; readonly tip: string }> = {
  'missed-out': {
    name: 'Missing a way to go out',
    tip: 'Before ending a turn, look for piles that can join. Each side that they free takes one more card.',
  },
  'played-too-soon': {
    name: 'Playing a card too soon',
    tip: 'Every card played makes a place for somebody else. Hold cards back until many can go down at once.',
  },
  'king-too-soon': {
    name: 'Opening a corner too soon',
    tip: 'A corner always waits for a King. Playing it early gives the others a place for their Queens.',
  },
  'held-too-long': {
    name: 'Holding a card too long',
    tip: 'Play a card when another player could take its place, or when it gives nothing away.',
  },
  'held-points': {
    name: 'Holding costly cards',
    tip: 'In a match, cards left in the hand count. Shed the costly ones before someone goes out.',
  },
  'gave-a-side': {
    name: 'Giving away a side',
    tip: 'An empty side takes any card. Join the piles that can be joined, and fill the side at once.',
  },
  'wrong-card': {
    name: 'Playing the wrong card',
    tip: 'Use an empty side for a card that fits nowhere else, and that few other cards can follow.',
  },
  'wrong-place': {
    name: 'Choosing the wrong pile',
    tip: 'When there is a choice of piles, leave the table that the next player can do least with.',
  },
  'risked-impasse': {
    name: 'Passing into a lost deal',
    tip: 'Once the stock is gone, a round of passes ends the deal, and the lowest hand wins it.',
  },
};
