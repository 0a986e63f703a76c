import { seededRandom } from '../../../../random/seeded.ts';
import { continueMatch, startMatch } from '../../../../record/match.ts';
import { parseRules } from '../../../../record/rules-text.ts';
import { ANN, BOT } from '../../../../record/testing/arranged.ts';
import { shuffledDeck } from '../../../../rules/deck.ts';
import { applyMoves } from '../../../../rules/play.ts';
import { legalMoves, viewOf } from '../../../../rules/view.ts';
import { entryOf } from '../entry.ts';

/** A seeded match in which everyone makes their first legal move, to its end or for so many moves. */
export function played(seed, { players = [ANN, BOT], rules: rulesText = 'bicycle', moves = 100_000 } = {}) {
  const rules = parseRules(rulesText).value;
  const random = seededRandom(seed);
  let match = startMatch(players, rules, shuffledDeck(rules, random));
  for (let made = 0; made < moves && match.deal.phase !== 'match-over'; made++) {
    if (match.deal.phase === 'deal-over') match = continueMatch(match, shuffledDeck(rules, random));
    const { deal } = match;
    match = { ...match, deal: applyMoves(deal, legalMoves(viewOf(deal, deal.turn)).slice(0, 1)) };
  }
  return match;
}

/** A library of `length` entries, an hour apart and the latest first, that repeats these matches. */
export function historyOf(matches, length = matches.length, prefix = 'm') {
  const entries = matches.map((match) => entryOf({ id: '', kind: 'local' }, match, 0));
  return Array.from({ length }, (_, index) => ({
    ...entries[index % entries.length],
    id: prefix + index,
    playedAt: Date.UTC(2026, 5, 1) - index * 3_600_000,
  }));
}

/** Entries as the first release kept them in its history. */
export function firstReleaseHistory(entries) {
  return entries.map(({ id, playedAt, kind, seat, record, players, rules, deals, scores, winners }) => ({
    id,
    endedAt: playedAt,
    source: kind,
    seat,
    record,
    outcome: { players, rules, deals, scores, winners },
  }));
}
