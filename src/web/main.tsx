import './ui/theme.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { catchInstallOffer } from './offline/install-offer.ts';
import { keepOffline } from './offline/keep-offline.ts';
import { followUpdates, reloadWhenFilesAreGone } from './offline/updates.ts';
import { followAppearanceSettings } from './settings/appearance.ts';
import { followLanguageSetting } from './text/use-text.ts';
import { followLastInput } from './ui/last-input.ts';

followAppearanceSettings();
followLastInput();
followUpdates();
reloadWhenFilesAreGone();
catchInstallOffer();

// No top-level await: the Spanish catalog imports from this bundle, so each would wait for the other.
void followLanguageSetting().finally(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  keepOffline();
});
