import { rulesPage } from './rules-page.tsx';
import type { StaticPage } from './static-page.ts';
import { strategyPage } from './strategy-page.tsx';

export const STATIC_PAGES: readonly StaticPage[] = [rulesPage, strategyPage];
