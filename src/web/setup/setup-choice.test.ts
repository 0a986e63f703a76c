import { expect, test } from 'vitest';
import { printBackup, readBackup } from '../backup/backup-file.ts';
import { rememberMatch } from '../history/finished-matches.ts';
import { played } from '../history/testing/played.ts';
import { installStorage } from '../storage/testing/fake-storage.ts';
import { en } from '../text/en/index.ts';
import { namedSeats } from './setup-choice.ts';

test('a name pasted with a tab in it does not spoil the backup of its match', async () => {
  installStorage();
  const players = namedSeats(en, [
    { name: 'Ann\tLee', bot: null },
    { name: ' ', bot: 'casual' },
  ]);
  rememberMatch('a', played(1, { players }), 'local');
  expect(await readBackup(new TextEncoder().encode(printBackup(new Date())))).toMatchObject({ ok: true });
});
