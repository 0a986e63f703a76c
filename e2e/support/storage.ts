import { parseRecord } from '../../src/record/read.ts';
import { printRecord } from '../../src/record/write.ts';

export const envelope = (data, version = 1) => JSON.stringify({ version, data });

/** Puts raw values into the browser's storage before the next page loads, unless they are there already. */
export function seedStorage(page, items) {
  return page.addInitScript((seeds) => {
    for (const [name, raw] of Object.entries(seeds)) {
      if (localStorage.getItem(`kings-corner:${name}`) === null) localStorage.setItem(`kings-corner:${name}`, raw);
    }
  }, items);
}

/** Instant and silent play, with every tap and every end of a turn left to the test, unless the settings say otherwise. */
export function seedSettings(page, settings = {}) {
  const quiet = { speed: 'instant', sound: false, oneTap: false, autoEnd: false };
  return seedStorage(page, { settings: envelope({ ...quiet, ...settings }) });
}

/** Opens the table on a saved match, whose id is `test`. It reaches the library as a save of the first release does. */
export async function openMatch(page, match, settings = {}) {
  await seedSettings(page, settings);
  await seedStorage(page, { match: envelope({ id: 'test', tab: 'closed', match: printRecord(match) }) });
  await page.goto('./#/play/test');
  await page.locator('.board').waitFor();
  await page.evaluate(() => document.fonts.ready);
}

export function readStorage(page, name) {
  return page.evaluate((key) => localStorage.getItem(key), `kings-corner:${name}`);
}

/** Every entry of the library, the latest first, as a reload would find them: the database under the journal. */
export function savedEntries(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    // A move is saved just after its frame.
    await new Promise((resolve) => (document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve))));
    const noted = Object.entries(localStorage).filter(([key]) => key.startsWith('kings-corner:journal:'));
    const isMade = (await indexedDB.databases()).length > 0;
    const database = isMade && (await done(indexedDB.open('kings-corner')));
    const stored = database ? await done(database.transaction('matches').objectStore('matches').getAll()) : [];
    if (database) database.close();
    const changes = [...stored, ...noted.map(([, raw]) => JSON.parse(raw))].sort((a, b) => a.revision - b.revision);
    const entries = [...new Map(changes.map(({ id, entry }) => [id, entry])).values()];
    return entries.filter(Boolean).sort((a, b) => b.playedAt - a.playedAt);
  });
}

/** The match that was played last. */
export async function savedMatch(page) {
  return parseRecord((await savedEntries(page))[0].record).value;
}
