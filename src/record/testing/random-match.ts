import { seededRandom } from '../../random/seeded.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { randomPlay } from '../../rules/testing/arbitraries.ts';
import { continueMatch, startMatch } from '../match.ts';

const PLAYERS = [
  { name: 'Ann', bot: null },
  { name: 'Bo: #1, Jr', bot: 'expert' },
  { name: 'José  Ñandú', bot: null },
  { name: '奶奶 👵🏽', bot: 'beginner' },
  { name: 'casual end', bot: null },
  { name: 'T♠', bot: 'casual' },
];

/** A match at a table from `anyTable`, played at random until it is over or has had so many moves. */
export function randomMatch({ rules, players, leader, seed }, moves) {
  const random = seededRandom(seed);
  let match = startMatch(PLAYERS.slice(0, players), rules, shuffledDeck(rules, random), leader);
  let left = moves;
  for (;;) {
    for (const deal of randomPlay(match.deal, random)) {
      match = { ...match, deal };
      if (left-- === 0) return match;
    }
    if (match.deal.phase === 'match-over') return match;
    match = continueMatch(match, shuffledDeck(rules, random));
  }
}
