import type { HandCard } from '../rules/cards.ts';
import { type Deck, explainDeckProblem } from '../rules/deck.ts';
import type { Rules } from '../rules/options.ts';
import { applyMove } from '../rules/play.ts';
import { explainRefusal } from '../rules/refusal.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { Deal } from '../rules/state.ts';
import { excerpt, parseHandCard, parseMove, printMove, splitWords } from './notation.ts';
import type { Fault } from './record-error.ts';

/** Reads the cards of a `deck:` line. */
export function readDeck(rules: Rules, text: string): Result<Deck, Fault> {
  const deck: HandCard[] = [];
  for (const word of splitWords(text, '>')) {
    const card = parseHandCard(word);
    if (!card) return fail({ code: 'bad-card', message: `"${excerpt(word)}" is not a card, such as AS, 10H or *` });
    deck.push(card);
  }
  const problem = explainDeckProblem(rules, deck);
  return problem ? fail({ code: 'bad-deck', message: problem }) : ok(deck);
}

function checkMover(deal: Deal, seat: string): Fault | null {
  if (deal.phase === 'match-over') return { code: 'match-over', message: 'The match is over, so no turn can follow' };
  if (deal.turn === null) {
    return { code: 'misplaced-line', message: 'The deal is over, so a deck line must come before the next turn' };
  }
  if (deal.moves.length > 0) {
    return { code: 'unfinished-turn', message: `The turn before this one, of seat ${deal.turn + 1}, has no "end"` };
  }
  if (Number(seat) === deal.turn + 1) return null;
  return { code: 'wrong-seat', message: `It is the turn of seat ${deal.turn + 1}, not seat ${excerpt(seat)}` };
}

/** Plays the moves of a turn line. */
export function readTurn(before: Deal, seat: string, text: string): Result<Deal, Fault> {
  const fault = checkMover(before, seat);
  if (fault) return fail(fault);

  let deal = before;
  for (const word of splitWords(text, '>')) {
    const move = parseMove(word);
    if (!move) {
      return fail({ code: 'bad-move', message: `"${excerpt(word)}" is not a move, such as 8H>N, *8H>N, W>NE or end` });
    }
    if (deal.turns.length > before.turns.length) {
      const last = deal.result?.ending === 'out' ? 'going out' : '"end"';
      return fail({
        code: 'move-after-end',
        message: `Nothing can follow ${last} in a turn, but "${printMove(move)}" does`,
      });
    }
    const next = applyMove(deal, move);
    if (!next.ok) {
      const message = `${printMove(move)} is not allowed: ${explainRefusal(next.error)}`;
      return fail({ code: 'illegal-move', message, refusal: next.error });
    }
    deal = next.value;
  }
  return ok(deal);
}
