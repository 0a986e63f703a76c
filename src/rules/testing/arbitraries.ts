import fc from 'fast-check';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../dealing.ts';
import { shuffled, shuffledDeck } from '../deck.ts';
import { OPTION_NAMES, OPTIONS, PRESETS } from '../options.ts';
import { applyMoves } from '../play.ts';
import { largestHand } from '../setup.ts';
import { legalMoves, viewOf } from '../view.ts';

const anyValue = (spec) => ('values' in spec ? fc.constantFrom(...spec.values) : fc.integer(spec));

/** Any valid table: rules, a number of players, and a seed for the cards and the play. */
export const anyTable = fc
  .record({
    options: fc.record(Object.fromEntries(OPTION_NAMES.map((name) => [name, anyValue(OPTIONS[name])]))),
    preset: fc.constantFrom(...PRESETS),
    players: fc.integer({ min: 2, max: 6 }),
    seed: fc.nat(),
  })
  .map(({ options, preset, players, seed }) => ({
    players,
    seed,
    rules: {
      preset,
      ...options,
      hand: Math.min(options.hand, largestHand(players)),
      pot: options.scoring === 'chips' ? 0 : options.pot,
    },
  }));

/** Every state of a deal that is played on by random legal moves, passes included. */
export function* randomPlay(start, random) {
  let deal = start;
  yield deal;
  while (deal.turn !== null) {
    const moves = legalMoves(viewOf(deal, deal.turn));
    deal = applyMoves(deal, [moves[random(moves.length)]]);
    yield deal;
  }
}

/** Every state of one randomly played first deal at a table from `anyTable`. */
export function randomDeal({ rules, players, seed }) {
  const random = seededRandom(seed);
  return randomPlay(firstDeal(rules, players, shuffledDeck(rules, random)), random);
}

/** The same deal with the cards that `seat` cannot see dealt again. */
export function redealUnseen(deal, seat, random) {
  const others = deal.hands.filter((_, other) => other !== seat);
  const unseen = shuffled([...others.flat(), ...deal.stock], random);
  const hands = deal.hands.map((hand, other) => (other === seat ? hand : unseen.splice(0, hand.length)));
  const drawn = deal.drawn.map((cards, other) => (other === seat ? cards : hands[other].slice(0, cards.length)));
  return { ...deal, hands, drawn, stock: unseen, deck: shuffled(deal.deck, random) };
}
