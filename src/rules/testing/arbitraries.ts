import fc from 'fast-check';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../dealing.ts';
import { shuffled, shuffledDeck } from '../deck.ts';
import { OPTIONS, PRESETS, presetRules } from '../options.ts';
import { applyMoves } from '../play.ts';
import { largestHand } from '../setup.ts';
import { legalMoves, viewOf } from '../view.ts';

function anyValue(spec) {
  if ('values' in spec) return fc.constantFrom(...spec.values);
  if (!('perRank' in spec)) return fc.integer(spec);
  const scale = fc.array(fc.integer(spec.perRank), { minLength: 13, maxLength: 13 });
  return fc.oneof(
    fc.constant('none'),
    scale.map((values) => values.join('/')),
  );
}

/** Valid tables whose options come from `specs`: rules, a number of players, a leader, and a seed for cards and play. */
export function tablesWith(specs) {
  return fc
    .record({
      options: fc.record(Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, anyValue(spec)]))),
      preset: fc.constantFrom(...PRESETS),
      players: fc.integer({ min: 2, max: 6 }),
      leader: fc.nat(5),
      seed: fc.nat(),
    })
    .map(({ options, preset, players, leader, seed }) => ({
      players,
      leader: leader % players,
      seed,
      rules: {
        ...presetRules('classic', options),
        preset,
        hand: Math.min(options.hand, largestHand(players)),
        ...(options.scoring === 'chips' && { pot: 0, 'card-values': 'none' }),
      },
    }));
}

export const anyTable = tablesWith(OPTIONS);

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
export function randomDeal({ rules, players, leader, seed }) {
  const random = seededRandom(seed);
  return randomPlay(firstDeal(rules, players, shuffledDeck(rules, random), leader), random);
}

/** The same deal with the cards that `seat` cannot see dealt again. */
export function redealUnseen(deal, seat, random) {
  const others = deal.hands.filter((_, other) => other !== seat);
  const unseen = shuffled([...others.flat(), ...deal.stock], random);
  const hands = deal.hands.map((hand, other) => (other === seat ? hand : unseen.splice(0, hand.length)));
  const drawn = deal.drawn.map((cards, other) => (other === seat ? cards : hands[other].slice(0, cards.length)));
  return { ...deal, hands, drawn, stock: unseen, deck: shuffled(deal.deck, random) };
}
