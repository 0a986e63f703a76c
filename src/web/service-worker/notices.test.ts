import { expect, test } from 'vitest';
import { openSubject, showNotice } from './notices.ts';

const APP = 'https://cards.example.org/game/';
const TABLE = '#/table/CFHJKL';

test.for([
  ['no window', [], [`open ${TABLE}`]],
  ['only other pages', ['rules.html', 'embed.html?lang=es'], [`open ${TABLE}`]],
  ['the app elsewhere', ['?from=chat#/play'], ['focus 0', `0 to ?from=chat${TABLE}`]],
  ['only a television', [`${TABLE}/tv`], [`open ${TABLE}`]],
  ['a television before the app', ['#/table/MNPQRT/TV.', '#/'], ['focus 1', `1 to ${TABLE}`]],
  ['the table behind another window', ['#/play', `index.html${TABLE}`], ['focus 1']],
])('a tap on a notice with %s', async ([, pages, expected]) => {
  const done = [];
  const windows = pages.map((page, index) => ({
    url: APP + page,
    focus: () => done.push(`focus ${index}`),
    navigate: (url) => done.push(`${index} to ${url.href.replace(APP, '')}`),
  }));
  const clients = { matchAll: async () => windows, openWindow: (url) => done.push(`open ${url.replace(APP, '')}`) };
  await openSubject(clients, APP, { tag: 'CFHJKL' });
  expect(done).toEqual(expected);
});

test('a tap on a call opens the room', async () => {
  const done = [];
  const clients = { matchAll: async () => [], openWindow: (url) => done.push(url) };
  const showNotification = (_, notification) => openSubject(clients, APP, notification);
  await showNotice(
    { getNotifications: async () => [], showNotification },
    { code: 'CFHJKL', title: '', body: '', isRoom: true },
  );
  expect(done).toEqual([`${APP}#/room/CFHJKL`]);
});

test('a right-to-left name does not turn a notice around', async () => {
  const shown = [];
  const showNotification = (title, { body }) => shown.push(title, body);
  await showNotice(
    { getNotifications: async () => [], showNotification },
    { title: 'With דנה', body: 'דנה won the deal.' },
  );
  expect(shown).toEqual(['With \u2068דנה\u2069', '\u2068דנה\u2069 won the deal.']);
});
