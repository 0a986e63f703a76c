import { botName, CHARACTERS, COMPANIONS } from '../../../record/bot-names.ts';
import type { Level, Player } from '../../../record/players.ts';

export { botName };

/** In the order in which they stand in a face's picture, left to right. */
export const MOODS = ['calm', 'pleased', 'dismayed'] as const;
export type Mood = (typeof MOODS)[number];

/** What a person may choose, youngest first. Settings store these ids, so none is ever renamed. */
export const PEOPLE_FACES = [
  'girl-bangs',
  'boy-tousled',
  'girl-braids',
  'boy-twists',
  'woman-long-hair',
  'man-quiff',
  'woman-afro',
  'man-beard',
  'woman-hijab',
  'man-turban',
  'woman-blonde',
  'man-glasses',
  'grandma-bun',
  'grandpa-bald',
  'grandma-short-hair',
  'grandpa-beard',
] as const;

export const ANIMAL_FACES = ['cat', 'dog', 'rabbit', 'bear', 'fox', 'panda', 'pig', 'frog'] as const;

type BotName = (typeof CHARACTERS)[keyof typeof CHARACTERS] | (typeof COMPANIONS)[number];
export type PictureId = (typeof PEOPLE_FACES)[number] | Lowercase<BotName>;

const BOT_FACES = [...Object.values(CHARACTERS), ...COMPANIONS].map((name) => name.toLowerCase());
export const PICTURE_IDS: readonly string[] = [...PEOPLE_FACES, ...ANIMAL_FACES, ...BOT_FACES];

/** The id of a person without a picture: the seat, which gives the color, the letters, and the name. */
export const BADGE_ID = /^badge:(\d+):(.*?):(.*)$/;

/** As many as play on one score pad, and easy to tell apart. */
const TINTS = '#3f6f9f #a2543a #6c5aa0 #2f7770 #9a4a72 #77672a #27307a #3d7d22 #4a4f57 #b81f35'.split(' ');
/** Steps of this size around the color wheel never land on one hue twice. */
const GOLDEN_ANGLE = 137.508;

/** The color of a badge. No two places share one, even among the many people of a games night. */
export function tintOf(place: number): string {
  return TINTS[place] ?? `oklch(${place % 2 === 0 ? 0.52 : 0.38} 0.1 ${Math.round(place * GOLDEN_ANGLE) % 360})`;
}

export function faceOfLevel(level: Level): string {
  return botName(level).toLowerCase();
}

/**
 * The id of a player's face. A bot has the face that goes with its name. Under any other name it has its level's face
 * in the usual opponent's seat, and elsewhere a face for the seat, so that the bots of an old save all differ.
 * `table` is everybody who sits there, whose badges must differ.
 */
export function faceOf(
  { name, bot }: Player,
  seat: number,
  chosenId?: string | null,
  table: readonly Pick<Player, 'name'>[] = [],
): string {
  if (!bot && chosenId && PICTURE_IDS.includes(chosenId)) return chosenId;
  if (!bot) {
    const names = table.map((other, place) => (place === seat ? name : other.name));
    return `badge:${seat}:${badgesOf(names)[seat] ?? initialOf(name)}:${name}`;
  }
  if (BOT_FACES.includes(name.toLowerCase())) return name.toLowerCase();
  return seat === 1 ? faceOfLevel(bot) : COMPANIONS[COMPANIONS.length - 1 - seat].toLowerCase();
}

/** "Ann" is A, and "Player 2" is 2, since every such seat would be P. */
export function initialOf(name: string): string {
  return (/ (\d)$/.exec(name)?.[1] ?? /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0] ?? '').toUpperCase();
}

/** Each name's initial. Where two share one, a letter that tells them apart follows: Ann is "An", and Ana "Aa". */
export function badgesOf(names: readonly string[]): string[] {
  const spelled = names.map((name) => name.toLowerCase().match(/[\p{L}\p{N}]\p{M}*/gu) ?? []);
  const initials = names.map(initialOf);
  const badges: string[] = [];
  for (const [seat, initial] of initials.entries()) {
    const rivals = spelled.filter((_, other) => other !== seat && initials[other] === initial);
    const own = spelled[seat].filter((letter, place) => rivals.every((rival) => rival[place] !== letter));
    const seconds = rivals.length === 0 ? [''] : [...own, ...spelled[seat].slice(1)];
    badges.push(initial + (seconds.find((second) => !badges.includes(initial + second)) ?? seat + 1));
  }
  return badges;
}
