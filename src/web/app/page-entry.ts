import '../shared/ui/theme.css';
import '../shared/ui/controls.css';
import '../shared/cards/cards.css';
import '../pages/static-page.css';
import '../pages/pictures.css';
import '../pages/strategy.css';
import { keepOffline } from '../shared/offline/keep-offline.ts';
import { followAppearanceSettings } from './appearance.ts';

// The pages need no script. With it, they follow the player's settings and not only the system's.
followAppearanceSettings();
keepOffline();
