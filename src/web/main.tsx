import './ui/theme.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { followAppearanceSettings } from './settings/appearance.ts';
import { followLanguageSetting } from './text/use-text.ts';

followAppearanceSettings();
await followLanguageSetting();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
