import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { askToKeep } from './keeping.ts';
import { defineStore, refreshStores, storageHealth } from './store.ts';
import { installStorage } from './testing/fake-storage.ts';

const define = (name) => defineStore({ name, version: 1, schema: v.string(), empty: '' });
let storage = installStorage();

beforeEach(() => {
  storage = installStorage();
  storageHealth.set({ unreadable: [], failing: false, unsaved: [] });
});

test('a store reads storage once, and again only when told that it may have changed', () => {
  const store = define('one');
  store.set('mine');
  const reads = vi.spyOn(localStorage, 'getItem');
  const listener = vi.fn();
  store.subscribe(listener);
  storage.set('kings-corner:one', '{"version":1,"data":"theirs"}');
  expect([store.get(), reads.mock.calls.length]).toEqual(['mine', 0]);
  refreshStores();
  refreshStores();
  expect([store.get(), listener.mock.calls.length]).toEqual(['theirs', 1]);
});

test('a value that did not fit is reported until it does, whatever else is saved', () => {
  const [large, small] = [define('large'), define('small')];
  storage.quota = 50;
  expect([large.set('x'.repeat(50)), small.set('x')]).toEqual([false, true]);
  expect(storageHealth.get()).toMatchObject({ failing: true, unsaved: ['large'] });
  storage.quota = 500;
  large.set(large.get());
  expect(storageHealth.get().failing).toBe(false);
});

test('without any storage a store lives in memory', () => {
  globalThis.localStorage = undefined;
  const store = define('blocked');
  expect(store.set('kept')).toBe(false);
  refreshStores();
  expect(store.get()).toBe('kept');
});

test('the browser is asked to keep the data once, not with every match', () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  askToKeep();
  askToKeep();
  vi.unstubAllGlobals();
  expect(persist).toHaveBeenCalledOnce();
});
