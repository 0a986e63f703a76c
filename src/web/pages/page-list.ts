import { strategyPage } from '../strategy/strategy-page.tsx';
import { rulesPage } from './rules-page.tsx';
import type { StaticPage } from './static-page.ts';

export const STATIC_PAGES: readonly StaticPage[] = [rulesPage, strategyPage];
