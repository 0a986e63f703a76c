import type { HistoryText } from '../en/history.ts';
import type { FileProblem, Restored, Topic } from '../terms.ts';
import { MAX_BACKUP_BYTES } from '../terms.ts';
import { count, list } from './grammar.ts';

const topics: Record<Topic, string> = {
  settings: 'los ajustes',
  ruleSets: 'las reglas guardadas',
  match: 'la partida en curso',
  history: 'las partidas',
  evenings: 'las veladas',
  rooms: 'las salas',
  puzzles: 'los retos',
  daily: 'las rondas del día',
};

const problems: Record<Exclude<FileProblem['code'], 'damaged'>, string> = {
  'too-large': `Este archivo pasa de ${MAX_BACKUP_BYTES / 1e6} MB, más que cualquier copia.`,
  unreadable: 'No se pudo leer el archivo.',
  empty: 'Este archivo está vacío.',
  'unknown-file':
    'Esto no es un registro ni una copia de Reyes en la esquina. Busca un archivo cuyo nombre empiece por kings-corner.',
  'not-text': 'Esta copia está dañada, o se volvió a guardar en un formato que no es texto UTF-8 ni UTF-16.',
  broken: 'Esta copia está dañada o incompleta. Prueba a copiarla de nuevo.',
  newer: 'Esta copia viene de una versión más nueva del juego. Actualízalo y vuelve a importarla.',
  'no-room': 'El almacenamiento de este navegador está bloqueado, o demasiado lleno para la copia.',
  'library-unreadable':
    'Ahora no se pueden leer las partidas de este dispositivo, así que no se les puede añadir la copia.',
};

function problem(found: FileProblem): string {
  if (found.code !== 'damaged') return `${problems[found.code]} No se cambió nada.`;
  const item = found.item === null ? '' : ` (elemento ${found.item})`;
  return `Esta copia tiene un daño en ${topics[found.topic]}${item}. No se cambió nada.`;
}

function restored({ topics: changed, newMatches }: Restored): string {
  if (changed.length === 0) return 'Esta copia no trae nada nuevo para este dispositivo.';
  const matches = newMatches > 0 ? count(newMatches, 'partida', 'partidas') : 'lo último de tus partidas';
  return `Importado: ${list(changed.map((topic) => (topic === 'history' ? matches : topics[topic])))}.`;
}

export const historyText: HistoryText = {
  title: 'Tus partidas',
  matches: {
    title: 'Partidas',
    none: 'Aquí verás las partidas que juegues.',
    playOne: 'Juega una',
    underWay: 'En curso',
    played: 'Terminadas',
    youWon: 'Ganaste',
    wonBy: (names) => `${names.length > 1 ? 'Ganaron' : 'Ganó'} ${list(names)}`,
    unfinished: 'Sin terminar',
    givenUp: 'Abandonada',
    endedEarly: 'Terminada antes de tiempo',
    against: (names) => `Con ${list(names)}`,
    between: (names) => list(names),
    kinds: {
      local: '',
      daily: 'Ronda del día',
      online: 'En línea',
      imported: 'De un archivo',
      pad: 'Libreta de puntos',
    },
    deals: (deals) => count(deals, 'ronda', 'rondas'),
    movesGone: 'Solo se guardó su resultado',
    noDealYet: 'Aún no ha terminado ninguna ronda de esta partida, así que sus cartas siguen ocultas.',
    playOn: 'Seguir jugando',
    openPad: 'Abrir la libreta',
    replay: 'Repetición',
    review: 'Analizar',
    download: 'Guardar .kic',
    versions: {
      count: (versions) => `${versions} versiones`,
      help: 'Esta partida siguió de otra manera en otro dispositivo. Se guardan todas las versiones, y cuenta la de arriba.',
      finished: 'Terminada',
      use: (version) => `Cambiar a: ${version}`,
    },
    forget: {
      title: '¿Borrar esta partida?',
      body: (lost) =>
        ({
          nothing: 'También saldrá de tus estadísticas. Conservas tu nivel y tus trofeos.',
          deal: 'También saldrá de tus estadísticas. Para tu nivel, la ronda que has empezado cuenta como perdida.',
          day: 'Ya has empezado el único intento de este día, así que cuenta como perdido, para el día y para tu nivel.',
        })[lost],
      confirm: 'Borrar',
    },
    more: (left) => `Ver más (${count(left, 'partida anterior', 'partidas anteriores')})`,
  },
  statistics: {
    title: 'Estadísticas',
    none: 'Termina una ronda, y aquí verás tus resultados.',
    adding: 'Sumando tus partidas…',
    yours: 'Tus resultados',
    played: 'Jugadas',
    won: 'Ganadas',
    share: '%',
    streak: 'Racha actual',
    bestStreak: 'Mejor racha',
    dealsWon: (won, played) => `Has ganado ${won.toLocaleString('es')} de ${count(played, 'ronda', 'rondas')}.`,
    opponent: 'Contra',
    people: 'Personas en línea',
    tableOf: (players) => count(players, 'jugador', 'jugadores'),
    how: 'Cada partida cuenta con su rival más fuerte, y como perdida si la abandonaste. Aquí no cuentan las de un archivo, un dispositivo compartido o la libreta de puntos.',
    headToHead: 'Cara a cara',
    wonOf: { matches: 'Partidas', deals: 'Rondas' },
    outOf: (played) => `ganadas de ${played.toLocaleString('es')}`,
    moreRivalries: (left) => `Ver más (${count(left, 'pareja', 'parejas')})`,
    headToHeadHow: 'Por nombre: en línea, en un dispositivo compartido y en la libreta de puntos.',
  },
  rating: {
    title: 'Tu nivel',
    notYet: (deals) => `Es provisional hasta que termines ${count(deals, 'ronda más', 'rondas más')} contra bots.`,
    how: (deals) =>
      `Sale de tus ${count(deals, 'ronda', 'rondas')} contra bots. Sube más cuando ganas a uno más fuerte. Ganar con una pista no lo sube.`,
    unfinished: (deals) =>
      deals === 1
        ? 'Una ronda en curso cuenta como perdida hasta que la termines.'
        : `${deals} rondas en curso cuentan como perdidas hasta que las termines.`,
    change: (from, to, since) => `De ${from} a ${to} desde el ${since}`,
  },
  files: {
    title: 'Archivos',
    open: 'Abrir un registro o una copia',
    openHelp: 'Un registro .kic guarda una partida. Una copia añade a lo que ya hay, y no borra nada.',
    choose: 'Elegir un archivo',
    checking: 'Comprobando el archivo…',
    restored,
    seeMatches: 'Ver las partidas',
    problem,
    backUp: 'Copia de seguridad',
    backUpHelp:
      'Tus partidas, ajustes y progreso solo están en este dispositivo. Guárdalos en un archivo, para tenerlos a salvo o abrirlos en otro. Los asientos en mesas en línea no van en él.',
    export: 'Exportar todo',
  },
};
