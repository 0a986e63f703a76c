import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { playDeal } from '../src/bots/play-deal.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { printMove } from '../src/record/notation.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import { presetRules } from '../src/rules/options.ts';
import { releasedExpert } from './released-expert.ts';

// The digests are of the same deals played by commit 3a879e9.
it.each([
  ['bicycle', 2, 'a32c5f395e5c'],
  ['classic', 2, '03c75258ed81'],
  ['classic', 4, '1a8d6d04c90a'],
])('plays %s with %i players move for move as it did when released', (preset, players, digest) => {
  const rules = presetRules(preset);
  const random = seededRandom(1);
  const bots = Array(players).fill(releasedExpert());
  const deals = Array.from({ length: 3 }, () =>
    playDeal(firstDeal(rules, players, shuffledDeck(rules, random)), bots, random),
  );
  const moves = deals.flatMap(({ turns }) => turns.flatMap((turn) => turn.moves.map(printMove)));
  expect(createHash('sha256').update(moves.join(' ')).digest('hex').slice(0, 12)).toBe(digest);
});
