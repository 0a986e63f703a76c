import { expect, test } from 'vitest';
import { en } from '../../../text/en/index.ts';
import { entryOf } from './entry.ts';
import { progressInWords } from './in-words.ts';
import { corrected, newPadEntry, scored } from './testing/pads.ts';
import { played } from './testing/played.ts';

test('a score pad counts the deals that are written down, and a match names the one being played', () => {
  const three = scored(newPadEntry(), '|KS', '2H|', '|3D');
  const entries = [
    newPadEntry(),
    scored(newPadEntry(), '|KS'),
    three,
    corrected(three, 0, null),
    entryOf({ id: 'a', kind: 'local' }, played(1, { moves: 2 })),
  ];
  expect(entries.map((entry) => progressInWords(en, entry))).toEqual([
    '0 deals scored',
    '1 deal scored',
    '3 deals scored',
    '2 deals scored',
    'Deal 1',
  ]);
});
