import './shared/ui/theme.css';
import './shared/ui/controls.css';
import { render } from 'preact/compat';
import { App } from './app/App.tsx';
import { followAppearanceSettings } from './app/appearance.ts';
import { followLanguageSetting } from './app/language.ts';
import { followSoundSetting } from './app/sound.ts';
import { followUpdates, reloadWhenFilesAreGone } from './app/updates.ts';
import { openLibrary } from './data/matches/open-library.ts';
import { resumeOnlinePlay } from './sessions/online/resume.ts';
import { followWhereFrom } from './shared/navigation/came-from.ts';
import { catchInstallOffer } from './shared/offline/install-offer.ts';
import { keepOffline } from './shared/offline/keep-offline.ts';
import { followLastInput } from './shared/ui/last-input.ts';

followAppearanceSettings();
followSoundSetting();
followLastInput();
followWhereFrom();
followUpdates();
reloadWhenFilesAreGone();
catchInstallOffer();

// No top-level await: a language's catalog imports from this bundle, so each would wait for the other.
void Promise.allSettled([followLanguageSetting(), openLibrary()]).then(() => {
  render(<App />, document.getElementById('root') as HTMLElement);
  keepOffline();
  void resumeOnlinePlay();
});
