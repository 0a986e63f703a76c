import { expect, test } from 'vitest';
import { en } from '../../shared/text/en/index.ts';
import { rememberMatch } from '../matches/finished-matches.ts';
import { played } from '../matches/testing/played.ts';
import { namedSeats } from '../setup/setup-choice.ts';
import { installStorage } from '../storage/testing/fake-storage.ts';
import { printBackup, readBackup } from './backup-file.ts';

test('a name pasted with a tab in it does not spoil the backup of its match', async () => {
  installStorage();
  const players = namedSeats(en, [
    { name: 'Ann\tLee', bot: null },
    { name: ' ', bot: 'casual' },
  ]);
  rememberMatch('a', played(1, { players }), 'local');
  expect(await readBackup(new TextEncoder().encode(printBackup(new Date())))).toMatchObject({ ok: true });
});
