import { expect, test, vi } from 'vitest';
import { DEVICE_ONLY, PARTS } from './parts.ts';

const defined = vi.hoisted(() => []);
vi.mock('../storage/store.ts', async (original) => {
  const real = await original();
  function defineStore(spec) {
    defined.push(spec.name);
    return real.defineStore(spec);
  }
  return { ...real, defineStore };
});

const sources = import.meta.glob(['../../**/*.{ts,tsx}', '!**/*.test.*'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const modules = import.meta.glob(['../../**/*.{ts,tsx}', '!**/*.test.*']);

test('a backup has every store of the app, but for those that stay on the device', async () => {
  const defining = Object.keys(sources).filter((path) => /\bdefineStore\b/.test(sources[path]));
  await Promise.all(defining.map((path) => modules[path]()));
  expect([...PARTS.map(({ store }) => store.spec.name), ...DEVICE_ONLY].sort()).toEqual(defined.sort());
});
