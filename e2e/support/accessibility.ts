import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The themes differ in their colors alone. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** Checks the screen as it stands with axe, in the light theme and in the dark one. */
export async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const ending = document.getAnimations().filter((animation) => animation.effect.getTiming().iterations === 1);
      await Promise.allSettled(ending.map((animation) => animation.finished));
    });
    // The usual mode opens a second page for each run, to reach into frames of other origins. No screen has one.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const rules = colorScheme === 'light' ? axe.withTags(WCAG_22_AA) : axe.withRules(COLOR_RULES);
    const { violations } = await rules.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}
