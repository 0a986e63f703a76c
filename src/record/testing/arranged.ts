import { orderedDeck, without } from '../../rules/deck.ts';
import { applyMoves } from '../../rules/play.ts';
import { startMatch } from '../match.ts';
import { parseMove } from '../notation.ts';
import { parseRules } from '../rules-text.ts';

const words = (text) => text.split(/\s+/).filter(Boolean);

export const ANN = { name: 'Ann', bot: null };
export const BOT = { name: 'Bo', bot: 'casual' };

/**
 * A match whose deck deals these hands, turns up these sides, and has `stock` on top of the other cards.
 * The `hand` option follows from the hands.
 */
export function arrangedMatch({ rules = 'classic', players = [ANN, BOT], hands, sides, stock = '', moves = '' }) {
  const held = hands.map(words);
  const parsed = { ...parseRules(rules).value, hand: held[0].length };
  const top = [...held[0].flatMap((_, round) => held.map((hand) => hand[round])), ...words(sides), ...words(stock)];
  const match = startMatch(players, parsed, [...top, ...without(orderedDeck(parsed), top)]);
  return { ...match, deal: applyMoves(match.deal, words(moves).map(parseMove)) };
}
