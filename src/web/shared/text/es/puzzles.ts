import type { Catalog } from '../en/index.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('es');

export const puzzles: Catalog['puzzles'] = {
  title: 'Retos',
  kinds: {
    out: { name: 'Quédate sin cartas', intro: 'Juega toda tu mano en un turno. Vale cualquier forma de lograrlo.' },
    keep: {
      name: '¿Qué conviene guardar?',
      intro: 'No puedes terminar. Juega lo que te ayude y guarda lo que ayudaría al rival.',
    },
  },
  groups: {
    easy: { name: 'Fácil', help: 'Juega lo que quepa y llena los huecos con tu carta más alta.' },
    medium: { name: 'Medio', help: 'El orden de las jugadas importa.' },
    hard: { name: 'Difícil', help: 'No basta con jugar lo que quepa.' },
    fiendish: { name: 'Endiablado', help: 'Jugando al azar se resuelven menos de una vez de cada 25.' },
    keep: { name: 'Guardar', help: 'Una opción es mucho mejor que las demás.' },
  },
  solvedOf: (solved, all) => `Resueltos: ${solved} de ${all}`,
  states: { open: 'sin resolver', helped: 'resuelto con pista', solved: 'resuelto' },
  opponent: 'Rival',
  start: 'Empezar',
  next: 'Siguiente reto',
  all: 'Todos los retos',
  missing: 'Ese reto no existe. Elige uno de estos.',
  goal: 'Juega todas tus cartas en este mismo turno.',
  keepGoal: '¿Qué conviene guardar? Juega lo demás y termina el turno.',
  notBest: 'Hay un turno mejor. ¡Prueba otra vez!',
  showWhy: 'Ver cuál',
  offAnswer: 'El mejor turno va por otro camino. Deshaz una jugada o empieza de nuevo.',
  stuck: 'No quedan jugadas. Deshaz o empieza de nuevo.',
  noWayOut: 'Desde aquí no hay solución. Deshaz una jugada o empieza de nuevo.',
  solved: '¡Resuelto!',
  restart: 'Reiniciar',
};

export const daily: Catalog['daily'] = {
  title: 'Ronda del día',
  intro: 'Hoy todo el mundo tiene las mismas cartas y el mismo rival. Tienes un intento, sin pistas.',
  opponent: (level) => `Rival: ${level}`,
  play: 'Jugar la ronda de hoy',
  resume: 'Seguir la ronda de hoy',
  result: ({ won, turns, cardsLeft }) =>
    won
      ? `Victoria en ${count(turns, 'turno', 'turnos')}`
      : `Derrota con ${count(cardsLeft, 'carta', 'cartas')} en la mano`,
  share: 'Compartir el resultado',
  shareHelp: 'No muestra ninguna carta, así que no desvela nada.',
  tomorrow: 'A medianoche habrá una ronda nueva.',
  streak: (days) => `Racha de ${count(days, 'día', 'días')}`,
  catchUp: 'Este día no jugaste, y aún puedes hacerlo. Un intento, sin pistas.',
  playDay: 'Jugar esta ronda',
  resumeDay: 'Seguir esta ronda',
  calendar: 'Calendario',
  calendarHelp: 'Toca un día para ver su resultado o ponerte al día.',
  monthBefore: 'Mes anterior',
  monthAfter: 'Mes siguiente',
  states: { open: 'sin jugar', 'under-way': 'empezada', won: 'ganada', lost: 'perdida' },
  wonOf: (won, played) => `Ganadas: ${won} de ${played}`,
  firstWeekday: 1,
};
