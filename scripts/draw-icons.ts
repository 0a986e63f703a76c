// Draws the PNG icons from icon.svg. Run it after changing that file: npx tsx scripts/draw-icons.ts
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './find-browser.ts';

const PUBLIC = new URL('../src/web/public/', import.meta.url);
const rounded = readFileSync(new URL('icon.svg', PUBLIC), 'utf8');
// Android and iOS cut their own shape out of a full square. The crown lies within the circle that they keep.
const square = rounded.replace(/ rx="\d+"/, '');

const ICONS = [
  { file: 'icon-192.png', size: 192, svg: rounded },
  { file: 'icon-512.png', size: 512, svg: rounded },
  {
    file: 'icon-maskable.png',
    size: 512,
    svg: square.replace('<path', '<path transform="matrix(.85 0 0 .85 7.5 7.5)"'),
  },
  { file: 'apple-touch-icon.png', size: 180, svg: square },
];

const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
for (const { file, size, svg } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  await page.screenshot({ path: fileURLToPath(new URL(file, PUBLIC)), omitBackground: true });
}
await browser.close();
