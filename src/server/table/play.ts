import type { RequestOf } from '../../protocol/requests.ts';
import { secureRandom } from '../../random/secure.ts';
import { excerpt, parseMove } from '../../record/notation.ts';
import { firstDeal, nextDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { applyMove, undoMove } from '../../rules/play.ts';
import { explainRefusal } from '../../rules/refusal.ts';
import { ok } from '../../rules/result.ts';
import { MIN_PLAYERS } from '../../rules/setup.ts';
import type { Deal } from '../../rules/state.ts';
import { type Outcome, type Person, refuse, type Table, withPeople, withSeat } from './state.ts';

const REMEMBERED_MOVES = 16;

/** The table one version on, after a move or an undo. */
export function advance(table: Table, deal: Deal, now: number): Table {
  const turnStartedAt = deal.turn === table.deal?.turn ? table.turnStartedAt : now;
  return { ...table, deal, version: table.version + 1, plan: [], movedAt: now, turnStartedAt };
}

function withFreshDeal(table: Table, deal: Deal | null, now: number): Table {
  const waiting = withPeople(table, (person) => ({ ...person, ready: false }));
  return { ...waiting, deal, version: table.version + 1, movedAt: now, turnStartedAt: now, firstReadyAt: null };
}

function newMatch(table: Table, now: number): Table {
  const deal = firstDeal(table.rules, table.seats.length, shuffledDeck(table.rules, secureRandom));
  return withFreshDeal({ ...table, match: table.match + 1 }, deal, now);
}

/** The deal after a finished one, or a rematch if that ended the match. */
export function dealAgain(table: Table, finished: Deal, now: number): Table {
  if (finished.phase === 'match-over') return newMatch(table, now);
  return withFreshDeal(table, nextDeal(finished, shuffledDeck(table.rules, secureRandom)), now);
}

export function start(table: Table, now: number): Outcome {
  if (table.deal) return refuse('already-started');
  const seats = table.seats.filter(({ kind }) => kind !== 'open');
  return seats.length < MIN_PLAYERS ? refuse('too-few-players') : ok(newMatch({ ...table, seats }, now));
}

export function afterMatch(table: Table, choice: 'rematch' | 'reopen', now: number): Outcome {
  if (!table.deal) return refuse('not-started');
  if (table.deal.phase !== 'match-over') return refuse('not-over');
  return ok(choice === 'rematch' ? newMatch(table, now) : withFreshDeal(table, null, now));
}

export function ready(table: Table, person: Person, version: number, now: number): Outcome {
  if (!table.deal) return refuse('not-started');
  if (version !== table.version) return refuse('stale');
  if (table.deal.phase === 'playing') return refuse('not-over');
  if (person.ready) return ok(table);
  return ok(withSeat({ ...table, firstReadyAt: table.firstReadyAt ?? now }, { ...person, ready: true }));
}

export function play(table: Table, person: Person, request: RequestOf<'move' | 'undo'>, now: number): Outcome {
  const { deal } = table;
  const id = `${request.version}:${request.id}`;
  if (person.recent.includes(id)) return ok(table);
  if (!deal) return refuse('not-started');
  if (request.version !== table.version) return refuse('stale');
  if (deal.turn !== table.seats.indexOf(person)) return refuse('not-your-turn');

  const noted = withSeat(table, { ...person, recent: [...person.recent, id].slice(-REMEMBERED_MOVES) });
  if (request.type === 'undo') {
    const earlier = undoMove(deal);
    return earlier ? ok(advance(noted, earlier, now)) : refuse('nothing-to-undo');
  }
  const move = parseMove(request.move);
  if (!move) return refuse('bad-request', { message: `"${excerpt(request.move)}" is not a move, such as 8H>N` });
  const next = applyMove(deal, move);
  if (!next.ok) return refuse('illegal-move', { message: explainRefusal(next.error), refusal: next.error });
  return ok(advance(noted, next.value, now));
}
