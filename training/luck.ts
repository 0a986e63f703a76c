import { CARD, CardSet, JOKER_CODE } from '../src/bots/compact/cards.ts';
import type { Game } from '../src/bots/compact/game.ts';
import { OutSearch } from '../src/bots/search/out-search.ts';

const OUT_SEARCH_BOARDS = 100;
const search = new OutSearch();
const drawn = new CardSet();

function goesOut({ board }: Game): number {
  return search.find(board, OUT_SEARCH_BOARDS) >= 0 ? 1 : 0;
}

function goesOutWith(game: Game, card: number): number {
  game.board.hand.copy(game.hands[game.turn]);
  game.board.hand.add(card);
  return goesOut(game);
}

/**
 * For a turn that has just begun: 1 if the mover can go out and else 0, less the chance of that before it drew.
 * Its mean is zero, so taking it out of a target removes noise and adds no bias. It is 0 under other ways to draw.
 */
export function luckOfDraw(game: Game): number {
  const { rules, stock, board } = game;
  const isPlainDraw = rules.draw === 'start' && game.drawCount === 1 && rules.recycle === 'no' && !game.placesKings;
  if (!isPlainDraw || !game.drew) return 0;
  const actual = goesOut(game);
  drawn.copy(board.hand);
  let ways = actual + (stock.cards.jokers > 0 ? stock.cards.jokers * goesOutWith(game, JOKER_CODE) : 0);
  for (let card = 0; card <= CARD; card++) if (stock.cards.has(card)) ways += goesOutWith(game, card);
  board.hand.copy(drawn);
  return actual - ways / (stock.size + 1);
}
