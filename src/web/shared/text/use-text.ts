import { type Observable, observable } from '../state/observable.ts';
import { useObservable } from '../state/use-observable.ts';
import { type Catalog, en } from './en/index.ts';
import { LANGUAGES, type Language } from './languages.ts';

const loaded = observable<Catalog>(en);
let wanted: Language = 'en';

/** Every word that the app shows, in the user's language. */
export const catalog: Observable<Catalog> = loaded;

export function useText(): Catalog {
  return useObservable(catalog);
}

export async function switchLanguage(language: Language): Promise<void> {
  wanted = language;
  // If another language cannot be fetched, English is better than nothing.
  const chosen = await LANGUAGES[language].load().catch(() => en);
  if (wanted !== language) return;
  if (chosen !== loaded.get()) {
    loaded.set(chosen);
    document.title = chosen.app.name;
  }
  document.documentElement.lang = chosen.language;
}
