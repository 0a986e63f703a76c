import '../shared/ui/theme.css';
import '../shared/ui/controls.css';
import '../shared/cards/cards.css';
import '../pages/static-page.css';
import '../pages/pictures.css';
import '../pages/play-here.css';
import '../pages/strategy.css';
import { loadTableOnPress } from '../pages/load-table.ts';
import { keepOffline } from '../shared/offline/keep-offline.ts';
import { followAppearanceSettings } from './appearance.ts';

// The pages need no script. With it, they follow the player's settings and not only the system's.
followAppearanceSettings();
loadTableOnPress();
keepOffline();
