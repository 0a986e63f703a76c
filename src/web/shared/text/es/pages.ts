import type { PageCatalog } from '../en/pages.ts';
import { es } from './index.ts';
import { rulesPageText } from './rules-page.ts';
import { strategyPageText } from './strategy-page.ts';

export const pageCatalog: PageCatalog = {
  ...es,
  pageFrame: {
    contents: 'En esta página',
    play: 'Jugar ahora',
    playHere: {
      button: 'Jugar aquí',
      invitation: 'Prueba las reglas mientras las lees.',
      frame: 'Una partida de Reyes en la esquina',
    },
  },
  rulesPage: rulesPageText,
  strategyPage: strategyPageText,
};
