import '../ui/theme.css';
import '../ui/controls.css';
import '../cards/cards.css';
import './static-page.css';
import './pictures.css';
import '../strategy/strategy.css';
import { keepOffline } from '../offline/keep-offline.ts';
import { followAppearanceSettings } from '../settings/appearance.ts';

// The pages need no script. With it, they follow the player's settings and not only the system's.
followAppearanceSettings();
keepOffline();
