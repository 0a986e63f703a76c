import { secureRandom } from '../../../random/secure.ts';
import { type Match, startMatch } from '../../../record/match.ts';
import type { Player } from '../../../record/players.ts';
import { shuffledDeck } from '../../../rules/deck.ts';
import type { Rules } from '../../../rules/options.ts';
import { rememberMatch } from './finished-matches.ts';
import { defineGameSlot, newGame } from './saved-game.ts';

/** The match that the home screen offers to continue. */
export const currentMatch = defineGameSlot('match');

export function freshMatch(players: readonly Player[], rules: Rules): Match {
  return startMatch(players, rules, shuffledDeck(rules, secureRandom));
}

/** Whether a person has played in it, and it is not over: whether leaving it would lose anything. */
export function isUnderWay({ deal, players }: Match): boolean {
  const movers = [...deal.turns, ...(deal.turn !== null && deal.moves.length > 0 ? [{ seat: deal.turn }] : [])];
  return deal.phase !== 'match-over' && (deal.number > 1 || movers.some(({ seat }) => !players[seat].bot));
}

/** Puts another match, or none, in the current one's place. One that is under way goes to the history as given up. */
export function replaceMatch(match: Match | null, imported = false): void {
  const left = currentMatch.get();
  if (left && isUnderWay(left.match)) rememberMatch(left.id, left.match, left.imported ? 'imported' : 'local');
  currentMatch.set(match && newGame(match, imported));
}
