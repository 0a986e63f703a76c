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

/** Instant play, unless the settings say otherwise. */
export function seedSettings(page, settings = {}) {
  return seedStorage(page, { settings: envelope({ speed: 'instant', ...settings }) });
}

/** Opens the table on a saved match. */
export async function openMatch(page, match, settings = {}) {
  await seedSettings(page, settings);
  await seedStorage(page, { match: envelope({ id: 'test', tab: 'closed', match: printRecord(match) }) });
  await page.goto('./#/play');
  await page.locator('.board').waitFor();
}

export function readStorage(page, name) {
  return page.evaluate((key) => localStorage.getItem(key), `kings-corner:${name}`);
}

export async function savedMatch(page) {
  return parseRecord(JSON.parse(await readStorage(page, 'match')).data.match).value;
}
