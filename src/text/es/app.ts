import type { Catalog } from '../en/index.ts';
import { count, list } from './grammar.ts';

export const app: Catalog['app'] = {
  name: 'Reyes en la esquina',
  shortName: 'Reyes',
  rulesPage: 'es/rules.html',
  strategyPage: 'es/strategy.html',
  home: 'Inicio',
  back: 'Volver',
  close: 'Cerrar',
  contents: 'Contenido',
  cancel: 'Cancelar',
  retry: 'Reintentar',
  reload: 'Recargar',
  copy: 'Copiar',
  copied: 'Copiado',
  copyThis: 'Copia esto y envíalo',
  notFound: 'Aquí no hay nada',
  notFoundHelp: 'Esta dirección no es parte del juego. Quizá el enlace llegó cortado.',
  crashed: 'Algo salió mal',
  crashedHelp: 'No se pudo mostrar esta pantalla. Tus partidas guardadas están a salvo.',
};

export const home: Catalog['home'] = {
  play: 'Jugar',
  playDetail: (game, opponent) => `${game} con ${opponent}`,
  resume: 'Continuar',
  moreUnderWay: (games) => `${count(games, 'partida más', 'partidas más')} en curso`,
  games: { deal: 'Ronda rápida', five: 'Cinco rondas', match: 'Partida clásica', own: 'Tus reglas' },
  change: 'Cambiar',
  familyDetail: 'En línea, por turnos, con peques o con libreta',
  more: 'Más',
  daily: { open: 'Nueva hoy', 'under-way': 'En curso', won: 'Ganada hoy', lost: 'Jugada hoy' },
  streak: (days) => `Racha de ${count(days, 'día', 'días')}`,
  room: {
    title: 'Sala',
    here: (people) => `${people} aquí`,
    toYourTable: 'Ir a tu mesa',
    youAreCalled: 'Te llaman',
  },
  tables: {
    name: (code) => `Mesa ${code}`,
    title: 'Tus mesas en línea',
    with: (names) => `Con ${list(names)}`,
    phases: { lobby: 'Sin empezar', playing: 'En juego', 'deal-over': 'Entre rondas', 'match-over': 'Terminada' },
    promised: { 'next-deal': 'Entras en la próxima ronda', 'next-match': 'Entras en la próxima partida' },
    result: 'Ver el resultado',
    unsent: 'Jugada sin enviar',
    refused: 'La jugada no contó',
    stale: 'Sin conexión. Así estaban tus mesas la última vez.',
    more: (tables) => count(tables, 'mesa más', 'mesas más'),
  },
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
  },
};

export const settings: Catalog['settings'] = {
  title: 'Ajustes',
  speed: { label: 'Velocidad', choices: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida', instant: 'Instantánea' } },
  handOrder: { label: 'Orden de la mano', choices: { rank: 'Por valor', color: 'Por color', dealt: 'Como llegan' } },
  theme: { label: 'Claro u oscuro', choices: { auto: 'Automático', light: 'Claro', dark: 'Oscuro' } },
  language: { label: 'Idioma', auto: 'El del navegador' },
  groups: { play: 'Al jugar', look: 'Tu mesa', seeing: 'Vista y oído' },
  oneTap: { label: 'Jugar con un toque', help: 'Una carta o un montón que solo cabe en un sitio va allí enseguida.' },
  autoEnd: {
    label: 'Terminar el turno por mí',
    help: 'Tras un momento, cuando no queda nada que jugar. Nunca si se comparte este dispositivo.',
  },
  leftHanded: { label: 'Para zurdos', help: 'Pone los botones a la izquierda.' },
  felt: { label: 'Tapete', choices: { green: 'Verde', blue: 'Azul', wine: 'Burdeos', slate: 'Pizarra' } },
  back: {
    label: 'Dorso de las cartas',
    choices: { lattice: 'Rejilla roja', waves: 'Olas azules', stars: 'Estrellas moradas', dots: 'Lunares naranjas' },
  },
  childHelp: {
    label: 'Ayuda para peques',
    help: 'Muestra con dibujos lo que encaja, y habla si hay sonido.',
  },
  sound: { label: 'Sonidos', help: 'Las cartas en la mesa, y una nota suave cuando te toca.' },
  largeCards: { label: 'Cartas grandes', help: 'Números y palos al máximo, en cualquier pantalla.' },
  highContrast: { label: 'Alto contraste', help: 'Mesa casi negra, y marco y palos huecos en las cartas rojas.' },
  shortcuts: { label: 'Atajos de una tecla', help: 'Pulsa ? en la mesa para ver la lista.' },
  credits: 'Sin cuentas, anuncios ni rastreo. Las figuras las dibujó Adrian Kennard, y las caras, Pablo Stanley (CC0).',
};

export const installText: Catalog['install'] = {
  title: 'Juega donde quieras',
  ready: 'El juego está guardado en este dispositivo. Todo funciona sin conexión, menos las mesas en línea.',
  waiting: 'El juego aún no está guardado en este dispositivo, así que por ahora necesita conexión.',
  impossible: 'Aquí el juego necesita conexión. Solo se puede guardar en el dispositivo desde una dirección https.',
  install: 'Instalar el juego',
  byHand:
    'Para que tenga su icono, elige Instalar o Añadir a pantalla de inicio en el menú del navegador o en Compartir.',
};

export const embed: Catalog['embed'] = {
  wholeGame: 'Abrir el juego completo',
  wrong: (parameter, value) => `En la dirección de este juego, ${parameter} no puede ser «${value}».`,
  takes: (values) => `Las opciones son: ${values.join(', ')}.`,
};
