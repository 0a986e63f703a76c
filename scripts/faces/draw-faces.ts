// Rewrites the faces' pictures from @dicebear/open-peeps. Each holds one face in its three moods, side by side.
import { writeFileSync } from 'node:fs';
import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import { MOODS, type Mood } from '../../src/web/shared/faces/faces.ts';
import { type Expression, PORTRAITS, type Portrait } from './portraits.ts';

/** Closer than the package's own frame, so that an expression can be read at the size of a fingertip. */
const FRAME = { x: 75, y: 35, size: 640 };
const EXPRESSIONS: Record<Mood, Expression> = { calm: 'smile', pleased: 'smileLOL', dismayed: 'tired' };
const EXPRESSION_LAYER = /<g transform="translate\(315 248\)">.*?<\/g>(?=<g transform="translate\(279 400\)">)/;
/** The only open laugh in the package comes with tears, which would read as crying. These outlines are theirs. */
const TEARS = /M(55\.6 167|250\.2 160|82\.3 146|253\.3 157)[^M"]*/g;
const DRAWING = /<g mask="url\(#viewboxMask\)">(.*)<\/g><\/svg>/;

/** The drawing in three layers, of which only the middle one changes with the mood. */
function layers(portrait: Portrait, face: Expression): { head: string; expression: string; extras: string } {
  const { head, skin, colors, hair, beard, glasses } = portrait;
  const avatar = createAvatar(openPeeps, {
    head: [head],
    face: [face],
    skinColor: [skin],
    clothingColor: [colors[1]],
    headContrastColor: [hair ?? '000000'],
    ...(beard && { facialHair: [beard] }),
    facialHairProbability: beard ? 100 : 0,
    ...(glasses && { accessories: [glasses] }),
    accessoriesProbability: glasses ? 100 : 0,
    maskProbability: 0,
  });
  const drawing = DRAWING.exec(avatar.toString())?.[1] ?? '';
  const expression = EXPRESSION_LAYER.exec(drawing)?.[0];
  if (!expression) throw new Error('@dicebear/open-peeps has changed the order of its layers');
  const [under, over] = drawing.split(expression);
  return { head: under, expression: expression.replace(TEARS, ''), extras: over };
}

function picture(portrait: Portrait): string {
  const { x, y, size } = FRAME;
  const { head, extras } = layers(portrait, EXPRESSIONS.calm);
  const frames = MOODS.map(
    (mood, place) =>
      `<svg x="${place * size}" width="${size}" height="${size}" viewBox="${x} ${y} ${size} ${size}">` +
      `<use href="#head"/>${layers(portrait, EXPRESSIONS[mood]).expression}<use href="#extras"/></svg>`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${MOODS.length * size}" height="${size}" ` +
    `viewBox="0 0 ${MOODS.length * size} ${size}" fill="none">` +
    `<defs><g id="head">${head}</g><g id="extras">${extras}</g></defs>` +
    `<rect width="100%" height="100%" fill="#${portrait.colors[0]}"/>${frames.join('')}</svg>\n`
  );
}

for (const [id, portrait] of Object.entries(PORTRAITS)) {
  writeFileSync(new URL(`../../src/web/shared/faces/art/${id}.svg`, import.meta.url), picture(portrait));
}
