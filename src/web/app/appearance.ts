import { settingsStore } from '../data/settings/settings.ts';

/** Keeps the root element's theme, contrast, felt and card backs in step with the settings and the system. */
export function followAppearanceSettings(): void {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const prefersContrast = matchMedia('(prefers-contrast: more)');
  const apply = (): void => {
    const { theme, highContrast, felt, back } = settingsStore.get();
    const { dataset } = document.documentElement;
    dataset.theme = theme === 'dark' || (theme === 'auto' && prefersDark.matches) ? 'dark' : 'light';
    Object.assign(dataset, { felt, back });
    dataset.contrast = highContrast || prefersContrast.matches ? 'high' : 'normal';
  };
  apply();
  settingsStore.subscribe(apply);
  for (const query of [prefersDark, prefersContrast]) query.addEventListener('change', apply);
}
