import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const RULES = {
  light: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  // The themes differ in their colors alone.
  dark: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] },
};

/** Runs in the page, and waits until it is at rest. */
async function findViolations(runOnly) {
  // A dialog takes no touches as it arrives, and axe tells by touch that it covers the page.
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('dialog[data-arriving]'));
  const ending = document.getAnimations().filter((animation) => animation.effect.getTiming().iterations === 1);
  await Promise.allSettled(ending.map((animation) => animation.finished));
  const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

/** Checks the screen as it stands with axe, in the light theme and in the dark one. Wait for the screen first. */
export async function expectAccessible(page) {
  // Loading axe costs more than most scans, so a document keeps it.
  for (const frame of page.frames()) if (await frame.evaluate(() => !window.axe)) await frame.evaluate(AXE);
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(findViolations, rules), `in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}
