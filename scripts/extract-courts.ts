// Rewrites the twelve court pictures from @letele/playing-cards, without the card's edge and small indices.
import { writeFileSync } from 'node:fs';
import { type ComponentType, createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { SUITS } from '../src/rules/cards.ts';

const PACKAGE: string = '@letele/playing-cards/dist/index.esm.js';
const PICTURE_BOX = '-82.4 -130.4 164.8 260.8';

const components = (await import(PACKAGE)) as Record<string, ComponentType>;

for (const suit of SUITS) {
  for (const rank of ['J', 'Q', 'K']) {
    const card = renderToStaticMarkup(createElement(components[`${suit}${rank.toLowerCase()}`]));
    const definitions = /<defs>.*<\/defs>/.exec(card)?.[0] ?? '';
    const layers = card.match(/<use [^>]*width="164\.8"[^>]*><\/use>/g) ?? [];
    const picture = `${definitions}${layers.join('')}`
      .replaceAll('"red"', '"#c8202f"')
      .replaceAll('"#44F"', '"#24408e"')
      .replaceAll('"#FC4"', '"#f0b93a"');
    writeFileSync(
      new URL(`../src/web/shared/cards/courts/${rank}${suit}.svg`, import.meta.url),
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="${PICTURE_BOX}">${picture}</svg>\n`,
    );
  }
}
