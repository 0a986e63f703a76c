import { seededRandom } from '../../random/seeded.ts';
import type { Level } from '../../record/players.ts';
import { type Card, JOKER, rankOf, SUITS, suitOf } from '../../rules/cards.ts';
import { type Deck, shuffledDeck } from '../../rules/deck.ts';
import type { Rules } from '../../rules/options.ts';
import { CHOSEN } from './chosen.generated.ts';
import { type Day, daysBetween } from './days.ts';
import { CHOSEN_DAYS, candidateDeck, DAILY_RULES, FIRST_CHOSEN_DAY, opponentOn } from './schedule.ts';

/** One date's deal. The player has the first seat, and leads. */
export interface DailyDeal {
  readonly day: Day;
  readonly rules: Rules;
  readonly deck: Deck;
  readonly opponent: Level;
  /** Seeds the opponent, so that the same play always meets the same replies. */
  readonly seed: number;
}

/** What spades, hearts, diamonds and clubs become. These are all the ways that leave a deal playing the same. */
const SUIT_SWAPS = ['SHDC', 'HSCD', 'CDHS', 'DCSH', 'SDHC', 'HCSD', 'CHDS', 'DSCH'];

/** After the last chosen day the deals come round again, in other suits. */
function chosenDeck(daysIn: number): Deck {
  const index = daysIn % CHOSEN_DAYS;
  const suits = SUIT_SWAPS[Math.floor(daysIn / CHOSEN_DAYS) % SUIT_SWAPS.length];
  return candidateDeck(index, CHOSEN[index]).map((card) =>
    card === JOKER ? card : (`${rankOf(card)}${suits[SUITS.indexOf(suitOf(card))]}` as Card),
  );
}

/** A date's cards and opponent. Players compare results, so this never changes, and no bot has a say in it. */
export function dailyDeal(day: Day): DailyDeal {
  const seed = Number(day.replaceAll('-', ''));
  const daysIn = daysBetween(FIRST_CHOSEN_DAY, day);
  const deck = daysIn < 0 ? shuffledDeck(DAILY_RULES, seededRandom(seed)) : chosenDeck(daysIn);
  return { day, rules: DAILY_RULES, deck, opponent: opponentOn(day), seed };
}
