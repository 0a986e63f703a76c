import { settingsStore } from '../settings/settings.ts';
import { observable } from '../ui/observable.ts';
import { useObservable } from '../ui/use-observable.ts';
import { type Catalog, en } from './en/index.ts';

const catalog = observable<Catalog>(en);

/** Every word that the app shows, in the user's language. */
export function useText(): Catalog {
  return useObservable(catalog);
}

function wantsSpanish(): boolean {
  const { language } = settingsStore.get();
  if (language !== 'auto') return language === 'es';
  return navigator.languages.map((tag) => tag.split('-')[0]).find((code) => code === 'en' || code === 'es') === 'es';
}

async function loadCatalog(): Promise<void> {
  // If Spanish cannot be fetched, English is better than nothing.
  const spanish = wantsSpanish() ? await import('./es/index.ts').catch(() => null) : null;
  const chosen = spanish && wantsSpanish() ? spanish.es : en;
  if (chosen !== catalog.get()) {
    catalog.set(chosen);
    document.title = chosen.app.name;
  }
  document.documentElement.lang = chosen.language;
}

/** Resolves once the first language is loaded. */
export function followLanguageSetting(): Promise<void> {
  settingsStore.subscribe(loadCatalog);
  addEventListener('languagechange', loadCatalog);
  return loadCatalog();
}
