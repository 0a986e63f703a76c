import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_PEOPLE } from '../../../evening/seating.ts';
import { LEVELS } from '../../../record/players.ts';
import { BADGE_ID, badgesOf, botName, faceOf, initialOf, PICTURE_IDS, tintOf } from './faces.ts';

test('every face has a picture, and every picture a face', () => {
  const files = readdirSync(new URL('./art', import.meta.url));
  expect(files.sort()).toEqual(PICTURE_IDS.map((id) => `${id}.svg`).sort());
});

test.each(LEVELS)('six %s bots have six names and six pictures', (bot) => {
  const names: string[] = [];
  while (names.length < 6) names.push(botName(bot, names));
  const faces = names.map((name, seat) => faceOf({ name, bot }, seat));
  expect(new Set(names).size).toBe(6);
  expect(new Set(faces).size).toBe(6);
  expect(PICTURE_IDS).toEqual(expect.arrayContaining(faces));
});

test('a bot does not take the name of a person, however it is typed', () => {
  expect(botName('casual', [' LOLA '])).toBe('Ada');
});

test('the bots of an old save differ, and a single opponent looks like its level', () => {
  const faces = ['Bo', 'Cleo', 'Dot', 'Eli', 'Fay'].map((name, place) => faceOf({ name, bot: 'expert' }, place + 1));
  expect(faces[0]).toBe('victor');
  expect(new Set(faces).size).toBe(5);
});

test('a person has the chosen picture, and none for an unknown choice or for sharing a name with a bot', () => {
  const lola = { name: 'Lola', bot: null };
  expect(faceOf(lola, 0, 'grandma-bun')).toBe('grandma-bun');
  expect(PICTURE_IDS).not.toContain(faceOf(lola, 0, 'from-a-later-release'));
  expect(PICTURE_IDS).not.toContain(faceOf(lola, 0));
});

test.each([
  ['ann', 'A'],
  ['¡Ñoño!', 'Ñ'],
  ['Jugador 2', '2'],
  ['🙂', ''],
])('the initial of %s is "%s"', (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});

test.each([
  [
    ['Ann', 'Bo'],
    ['A', 'B'],
  ],
  [
    ['Ann', 'Ana', 'Bo'],
    ['An', 'Aa', 'B'],
  ],
  [
    ['Grandma', 'Grandpa'],
    ['Gm', 'Gp'],
  ],
  [
    ['Ann', 'Ana', 'Anna'],
    ['An', 'Aa', 'A3'],
  ],
  [
    ['🙂', '🙃'],
    ['1', '2'],
  ],
])('the badges of %j are %j', (names, badges) => {
  expect(badgesOf(names)).toEqual(badges);
});

test('however a games night is seated, no two at a table have the same color', () => {
  const guests = Array.from({ length: MAX_PEOPLE }, (_, place) => ({ name: `Guest ${place}`, bot: null }));
  const tints = guests.map((guest, place) => tintOf(Number(BADGE_ID.exec(faceOf(guest, place, null, guests))[1])));
  expect(new Set(tints).size).toBe(MAX_PEOPLE);
});

test('a badge carries its seat and its letters, whatever the name holds', () => {
  const table = [
    { name: 'Ann', bot: null },
    { name: 'Ana: 2nd', bot: null },
  ];
  expect(BADGE_ID.exec(faceOf(table[1], 1, null, table)).slice(1)).toEqual(['1', 'Aa', 'Ana: 2nd']);
});
