import type { Catalog } from '../en/index.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('es');

export const home: Catalog['home'] = {
  play: 'Jugar',
  playDetail: (game, opponent) => `${game} con ${opponent}`,
  resume: 'Continuar',
  resumeDetail: (deal, names) => `Ronda ${deal} · ${names.join(', ')}`,
  moreUnderWay: (games) => `${count(games, 'partida más', 'partidas más')} en curso`,
  games: { deal: 'Ronda rápida', match: 'Partida clásica', own: 'Tus reglas' },
  oneDeal: 'Una sola ronda',
  toPoints: (target) => `A ${target} puntos`,
  change: 'Cambiar',
  opponent: 'Tu rival',
  game: 'El juego',
  suggested: 'A tu nivel',
  setup: 'Elegir jugadores y reglas',
  familyDetail: 'En línea, por turnos, con peques o con libreta',
  more: 'Más',
  daily: { open: 'Nueva hoy', 'under-way': 'En curso', won: 'Ganada hoy', lost: 'Jugada hoy' },
  streak: (days) => `Racha de ${count(days, 'día', 'días')}`,
  guide: {
    title: 'Aprender',
    learn: 'Una primera partida, paso a paso.',
    rules: 'Con dibujos y respuestas a las dudas de siempre.',
    puzzles: 'Encuentra cómo jugar todas las cartas.',
    strategy: 'Lo que hacen quienes juegan bien.',
  },
  links: {
    learn: 'Aprender a jugar',
    rules: 'Reglas',
    daily: 'Ronda del día',
    puzzles: 'Retos',
    history: 'Tus partidas',
    strategy: 'Estrategia',
    import: 'Abrir registro',
  },
};
