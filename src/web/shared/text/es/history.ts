import type { HistoryText } from '../en/history.ts';
import { grammarOf } from '../grammar/grammar.ts';
import type { ImportProblem, Restored, Topic } from '../terms/backup.ts';
import { MAX_BACKUP_BYTES } from '../terms/backup.ts';
import { YOU } from './reader.ts';

const { count, list } = grammarOf('es');

const topics: Record<Topic, string> = {
  settings: 'los ajustes',
  ruleSets: 'las reglas guardadas',
  match: 'la partida en curso',
  history: 'el historial',
  puzzles: 'los retos',
  daily: 'las rondas del día',
};

const problems: Record<Exclude<ImportProblem['code'], 'damaged'>, string> = {
  'too-large': `Este archivo pasa de ${MAX_BACKUP_BYTES / 1e6} MB, más que cualquier copia.`,
  unreadable: 'No se pudo leer el archivo.',
  empty: 'Este archivo está vacío.',
  'not-a-backup': 'Esto no es una copia de Reyes en la esquina. Busca un archivo llamado kings-corner-backup.',
  'is-a-record': 'Esto es el registro de una partida, no una copia. Usa «Abrir registro» en el inicio.',
  'not-text': 'Esta copia está dañada, o se volvió a guardar en un formato que no es texto UTF-8 ni UTF-16.',
  broken: 'Esta copia está dañada o incompleta. Prueba a copiarla de nuevo.',
  newer: 'Esta copia viene de una versión más nueva del juego. Actualízalo y vuelve a importarla.',
  'no-room': 'El almacenamiento de este navegador está bloqueado, o demasiado lleno para la copia.',
};

function problem(found: ImportProblem): string {
  if (found.code !== 'damaged') return problems[found.code];
  return `Esta copia tiene un daño en ${topics[found.topic]}${found.item === null ? '' : ` (elemento ${found.item})`}.`;
}

function restored({ topics: changed, newMatches, hasShelved, withoutMoves }: Restored): string {
  if (changed.length === 0) return 'Esta copia no trae nada nuevo para este dispositivo.';
  const matches = count(newMatches, 'partida', 'partidas');
  const names = changed.map((topic) => (topic === 'history' && newMatches > 0 ? matches : topics[topic]));
  return [
    `Importado: ${list(names)}.`,
    hasShelved &&
      'Aquí ya tienes una partida en curso, así que la de la copia está en la lista, por si quieres seguirla.',
    withoutMoves > 0 &&
      `De ${count(withoutMoves, 'partida antigua', 'partidas antiguas')} solo cupo el resultado. Guarda el archivo: tiene las jugadas.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function wonBy(names: readonly string[]): string {
  if (names.length > 1) return `Ganaron ${list(names)}`;
  return names[0] === YOU ? 'Ganaste' : `Ganó ${names[0]}`;
}

export const historyText: HistoryText = {
  statistics: {
    title: 'Estadísticas',
    played: 'Jugadas',
    won: 'Ganadas',
    share: '%',
    streak: 'Racha actual',
    bestStreak: 'Mejor racha',
    opponent: 'Contra',
    people: 'Personas en línea',
    tableOf: (players) => count(players, 'jugador', 'jugadores'),
    how: 'Cada partida cuenta con su rival más fuerte, y una abandonada cuenta como perdida. No cuentan las de un dispositivo compartido ni las de un archivo, ni una en línea que hayas dejado.',
  },
  matches: {
    title: 'Partidas',
    none: 'Aquí verás las partidas que termines, y tus estadísticas.',
    playOne: 'Juega una',
    youWon: 'Ganaste',
    wonBy,
    unfinished: 'Sin terminar',
    sources: { local: '', daily: 'Ronda del día', online: 'En línea', imported: 'De un archivo' },
    deals: (deals) => count(deals, 'ronda', 'rondas'),
    movesGone: 'Sus jugadas ya no se guardan, porque el almacenamiento estaba lleno.',
    playOn: 'Seguir jugando',
    replay: 'Repetición',
    review: 'Analizar',
    download: 'Guardar como .kic',
    forget: { title: '¿Borrar esta partida?', body: 'También saldrá de tus estadísticas.', confirm: 'Borrar' },
    more: (left) => `Ver más (${count(left, 'partida anterior', 'partidas anteriores')})`,
  },
  backup: {
    title: 'Copia de seguridad',
    intro:
      'Tus partidas, ajustes, reglas y progreso solo están en este dispositivo. Expórtalos en un archivo, para tenerlos a salvo o importarlos en otro. Importar añade a lo que ya hay, y no borra nada. Los asientos en mesas en línea no van en el archivo.',
    export: 'Exportar todo',
    import: 'Importar una copia',
    checking: 'Comprobando el archivo…',
    restored,
    problem,
    nothingChanged: 'No se cambió nada.',
  },
};
