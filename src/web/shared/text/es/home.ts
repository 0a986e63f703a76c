import type { Catalog } from '../en/index.ts';

export const home: Catalog['home'] = {
  resume: 'Continuar',
  resumeDetail: (deal, names) => `Ronda ${deal} · ${names.join(', ')}`,
  quick: {
    bicycle: { label: 'Ronda rápida', detail: 'Una ronda con un bot' },
    classic: { label: 'Partida clásica', detail: 'A 25 puntos' },
  },
  opponent: 'Nivel del bot',
  setup: 'Elegir jugadores y reglas',
  more: 'Más',
  links: {
    learn: 'Aprender',
    rules: 'Reglas',
    daily: 'Ronda del día',
    puzzles: 'Retos',
    history: 'Tus partidas',
    strategy: 'Estrategia',
    import: 'Abrir registro',
  },
};
