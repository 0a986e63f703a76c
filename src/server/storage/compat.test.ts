import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { dealsOf } from '../../record/match.ts';
import { printMove } from '../../record/notation.ts';
import { Client } from '../testing/client.ts';
import { ENGINES, freshStorage, runOnPostgres } from '../testing/databases.ts';
import { serve } from '../testing/servers.ts';
import { matchIn } from '../testing/tables.ts';
import { DATABASE_FILE } from './sqlite.ts';

// These dumps are of the first release, stopped in the second deal in the middle of a bot's turn. They never change.
describe.for(ENGINES)('a database of format 1 on $engine', ({ engine, skip }) => {
  test('opens, and its match goes on', { skip }, async () => {
    const dump = readFileSync(new URL(`../../../fixtures/compat/tables-1.${engine}.sql`, import.meta.url), 'utf8');
    const storage = await freshStorage(engine);
    if (storage.databaseUrl) await runOnPostgres(dump, storage.databaseUrl);
    else new Libsql(join(storage.data, DATABASE_FILE)).exec(dump);

    const { url } = await serve({ ...storage, expireDays: 100_000 });
    const ann = await new Client(url).open('KCR234', 'a'.repeat(32));
    const ines = await new Client(url).open('KCR234', 'b'.repeat(32));
    expect(ines.view).toMatchObject({ number: 2, hand: ['2C', '10H', 'JS', 'QS', '8S'], scores: [12, 2, 0] });
    expect(ines.table.settings).toEqual({ turnSeconds: 600, standIn: null, hints: true });

    await Promise.all([ann, ines].map((client) => client.play(({ view }) => Boolean(view?.result))));
    const match = matchIn(await ann.record());
    expect(match.players.map(({ name }) => name)).toEqual(['Ann', 'Abuela Inés', 'Ada']);
    expect(dealsOf(match)).toHaveLength(2);
    expect(match.deal.turns[1].moves.map(printMove)).toEqual(['*8S>W', '*8S>E', '6D>N', 'KH>SW', 'end']);
  });
});
