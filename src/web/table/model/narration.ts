import { PILE_NAMES } from '../../../rules/piles.ts';
import { isMyTurn, passesToImpasse } from '../../../rules/view.ts';
import type { TableState } from '../../sessions/table-session/session.ts';
import { sortedHand } from '../../shared/cards/hand-order.ts';
import type { Catalog } from '../../shared/text/en/index.ts';
import type { Actor } from '../../shared/text/terms/actor.ts';
import { eventsSinceMyTurn, type TableEvent } from './events.ts';

export function actorAt({ players, view, reader = view.seat }: TableState, seat: number): Actor {
  return { name: players[seat].name, isYou: seat === reader };
}

/** One event as a whole sentence, without naming any hidden card. */
export function describeEvent(text: Catalog, state: TableState, event: TableEvent): string {
  const who = actorAt(state, event.seat);
  const say = text.table.event;
  switch (event.kind) {
    case 'deal':
      return say.deal(who, state.view.number);
    case 'draw':
      return say.draw(who, event.count);
    case 'move':
      return event.move.kind === 'card'
        ? say.card(who, event.move.card, event.move.to)
        : say.pile(who, event.move.from, event.move.to);
    default:
      return say[event.kind](who);
  }
}

/** What others did since this seat's last turn, short enough for one line: "Bo: 8♥ 7♠ · Cy: passed". */
export function recap(text: Catalog, state: TableState): string {
  const bySeat = new Map<number, string[]>();
  for (const event of eventsSinceMyTurn(state.view)) {
    const words = bySeat.get(event.seat) ?? [];
    if (event.kind === 'pass') words.push(text.table.recap.passed);
    if (event.kind === 'move') {
      words.push(event.move.kind === 'card' ? text.cards.short(event.move.card) : text.table.recap.pile);
    }
    if (words.length > 0) bySeat.set(event.seat, words);
  }
  return [...bySeat].map(([seat, words]) => `${state.players[seat].name}: ${words.join(', ')}`).join(' · ');
}

/** Whose turn it is, or how the deal or the match ended. */
export function headline(text: Catalog, state: TableState): string {
  const { turn, result, winners } = state.view;
  if (turn !== null) return text.table.turnOf(actorAt(state, turn));
  const actors = (seats: readonly number[]): Actor[] => seats.map((seat) => actorAt(state, seat));
  return winners.length > 0 && state.view.rules.target > 0
    ? text.result.matchWon(actors(winners))
    : text.result.dealWon(actors(result?.winners ?? []));
}

export function impasseWarning(text: Catalog, { view }: TableState): string | null {
  const passes = passesToImpasse(view);
  return passes === null ? null : text.table.impasseIn(passes);
}

/** Everything on the table, for someone who cannot see it. */
export function readTable(text: Catalog, state: TableState): string {
  const { view, players } = state;
  return [
    headline(text, state),
    ...PILE_NAMES.map((name) => text.table.pile(name, view.piles[name])),
    ...(view.seat === null ? [] : [text.table.handIs(sortedHand(view.hand, 'rank'))]),
    text.table.stock(view.stock),
    ...players.map((player, seat) => text.table.seatIs(player.name, view.handSizes[seat], view.scores[seat])),
  ].join('. ');
}

/** What a screen reader says of some new events. */
export function announcement(
  text: Catalog,
  state: TableState,
  events: readonly TableEvent[],
  turnChanged: boolean,
): string {
  const { view } = state;
  const sentences = events.map((event) =>
    event.kind === 'draw' && event.seat === view.seat
      ? text.table.youDrew(view.drawn)
      : describeEvent(text, state, event),
  );
  if (turnChanged && (isMyTurn(view) || view.turn === null || view.seat === null)) {
    sentences.push(headline(text, state), impasseWarning(text, state) ?? '');
  }
  return sentences.filter(Boolean).join('. ');
}
