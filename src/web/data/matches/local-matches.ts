import { randomId, secureRandom } from '../../../random/secure.ts';
import { type Match, startMatch } from '../../../record/match.ts';
import { type Player, parseName } from '../../../record/players.ts';
import { type Deck, shuffledDeck } from '../../../rules/deck.ts';
import type { Rules } from '../../../rules/options.ts';
import { rematchLeader } from '../../../rules/state.ts';
import { catalog } from '../../shared/text/use-text.ts';
import type { TableOptions } from '../settings/table-options.ts';
import { type Entry, entryOf } from './entry.ts';
import { deleteEntry, peekEntry, readEntry, saveEntry, underWay } from './library.ts';
import { matchOf, namedSeats } from './names.ts';
import { claim, isClaimedHere } from './tabs.ts';

export interface NewMatch {
  /** An empty name stands for the seat's default one. */
  readonly seats: readonly Player[];
  readonly rules: Rules;
  readonly options?: TableOptions;
  readonly id?: string;
  readonly kind?: 'local' | 'daily';
  readonly deck?: Deck;
  readonly leader?: number;
}

function hasPersonMoved({ deal, players }: Match): boolean {
  const movers = [
    ...deal.turns.map(({ seat }) => seat),
    ...(deal.turn !== null && deal.moves.length > 0 ? [deal.turn] : []),
  ];
  return deal.number > 1 || movers.some((seat) => !players[seat].bot);
}

/** Pressing Play five times must not leave five games to continue. Nothing is lost, as nobody has played in these. */
function clearUntouchedTwins(fresh: Entry): void {
  const table = ({ kind, rules, players }: Entry): string => JSON.stringify([kind, rules, players]);
  for (const entry of underWay.get()) {
    const isTwin = entry.id !== fresh.id && isClaimedHere(entry.id) && table(entry) === table(fresh);
    const twin = isTwin && matchOf(catalog.get(), entry);
    if (twin && !hasPersonMoved(twin)) void deleteEntry(entry.id);
  }
}

/** Deals a match on this device, beside any that are under way. Returns its id. */
export function beginMatch({ seats, rules, options, id = randomId(), kind = 'local', deck, leader }: NewMatch): string {
  const players = seats.map(({ name, bot }) => ({ name: parseName(name) ?? '', bot }));
  const match = startMatch(
    namedSeats(catalog.get(), players),
    rules,
    deck ?? shuffledDeck(rules, secureRandom),
    leader,
  );
  const entry = entryOf({ id, kind, players, options }, match);
  claim(id);
  saveEntry(entry);
  if (kind === 'local') clearUntouchedTwins(entry);
  return id;
}

/** A match whose first leader is drawn by chance. */
export function beginDrawnMatch(seats: readonly Player[], rules: Rules, options?: TableOptions): string {
  return beginMatch({ seats, rules, leader: secureRandom(seats.length), options: { ...options, leaderDrawn: true } });
}

/** The same table again, with the lead passed on. */
export function beginRematch({ players, options }: Entry, { deal }: Match): string {
  const leader = rematchLeader(deal);
  return beginMatch({ seats: players, rules: deal.rules, leader, options: { ...options, leaderDrawn: false } });
}

/** Erases a match, which then counts for nothing, and deals the same table anew. */
export function restartMatch({ id, players, options }: Entry, { deal }: Match): string {
  void deleteMatch(id);
  return beginDrawnMatch(players, deal.rules, options);
}

/** Saves a move, unless another tab has taken the match over or it has just been given up or deleted. */
export function saveProgress(opened: Entry, match: Match): void {
  const known = peekEntry(opened.id);
  const entry = known === undefined ? opened : known;
  if (entry?.state === 'under-way' && isClaimedHere(entry.id)) saveEntry(entryOf(entry, match));
}

async function changeState(id: string, from: Entry['state'], state: Entry['state']): Promise<void> {
  const entry = peekEntry(id) ?? (await readEntry(id));
  if (entry?.state !== from) return;
  claim(id);
  saveEntry({ ...entry, state, playedAt: Date.now() });
}

/** The one way to lose a match without playing it out. */
export function giveUp(id: string): Promise<void> {
  return changeState(id, 'under-way', 'given-up');
}

/** Takes a given-up match up again. It is the same match, and no longer a loss. */
export function resume(id: string): Promise<void> {
  return changeState(id, 'given-up', 'under-way');
}

export function deleteMatch(id: string): Promise<void> {
  claim(id);
  return deleteEntry(id);
}
