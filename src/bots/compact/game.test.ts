import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { printMove } from '../../record/notation.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { applyMoves } from '../../rules/play.ts';
import { handValue } from '../../rules/scoring.ts';
import { legalMoves, viewOf } from '../../rules/view.ts';
import { anySupportedTable } from '../testing/tables.ts';
import { Board } from './board.ts';
import { decodeMove, encodeDeck, encodeMove, setBoard, setGame } from './convert.ts';
import { Game } from './game.ts';
import { MoveList, mayEnd } from './moves.ts';

const list = new MoveList();

function movesOf(board) {
  const moves = Array.from(list.moves.subarray(0, list.listAll(board)), (move) => printMove(decodeMove(move)));
  return [...moves, ...(mayEnd(board) ? ['end'] : [])];
}

function compactState(game) {
  const hands = game.hands.slice(0, game.players).map((_, seat) => game.handOf(seat));
  return {
    turn: game.isOver ? null : game.turn,
    piles: [...game.board.piles],
    hands,
    penalties: hands.map((hand) => game.values.of(hand)),
    stock: game.stock.size,
    ...(game.isOver ? {} : { pot: game.pot, legal: movesOf(game.board).sort() }),
  };
}

function engineState(deal) {
  const boards = deal.hands.map((hand) => {
    const board = new Board();
    setBoard(board, { ...deal, hand });
    return board;
  });
  return {
    turn: deal.turn,
    piles: [...boards[0].piles],
    hands: boards.map((board) => board.hand),
    penalties: deal.hands.map((hand) => handValue(deal.rules, hand)),
    stock: deal.stock.length,
    ...(deal.turn === null
      ? {}
      : { pot: deal.pot - deal.before.pot, legal: legalMoves(viewOf(deal, deal.turn)).map(printMove).sort() }),
  };
}

/** Plays the same random moves on the engine and on the compact position, and yields both after each. */
function* playBoth({ rules, players, leader, seed }) {
  const random = seededRandom(seed);
  const game = new Game();
  let deal = firstDeal(rules, players, shuffledDeck(rules, random), leader);
  game.deal(rules, players, leader, encodeDeck(deal.deck));
  yield { game, deal };
  while (deal.turn !== null) {
    const moves = legalMoves(viewOf(deal, deal.turn));
    const move = moves[random(moves.length)];
    deal = applyMoves(deal, [move]);
    if (move.kind === 'end') game.endTurn();
    else game.play(encodeMove(move));
    yield { game, deal };
  }
}

describe('the compact position', () => {
  it('equals the engine after every move, under any rules that it supports', () => {
    const met = { recycled: 0, impasse: 0, out: 0, placed: 0, drewMany: 0 };
    const property = fc.property(anySupportedTable, (table) => {
      for (const { game, deal } of playBoth(table)) {
        expect(JSON.stringify(compactState(game))).toBe(JSON.stringify(engineState(deal)));
        if (!deal.result) continue;
        met[deal.result.ending]++;
        if (deal.turns.some((turn) => turn.placed)) met.placed++;
        if (deal.turns.some((turn) => turn.drew > 2)) met.drewMany++;
        if (deal.recycledAfter !== null) met.recycled++;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
    expect(Math.min(...Object.values(met))).toBeGreaterThan(5);
  });

  it("is rebuilt from a seat's view with all that the seat may know", () => {
    const known = ({ board, moved, drew, idleTurns, mayRecycle, stock, tells, players, turn }) =>
      JSON.stringify([board, moved, drew, idleTurns, mayRecycle, stock.size, turn, tells.slice(0, players)]);
    const rebuilt = new Game();
    const property = fc.property(anySupportedTable, (table) => {
      for (const { game, deal } of playBoth(table)) {
        if (deal.turn === null || deal.moves.length > 0) continue;
        setGame(rebuilt, viewOf(deal, deal.turn));
        expect(known(rebuilt)).toBe(known(game));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});
