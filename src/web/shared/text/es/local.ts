import type { Catalog } from '../en/index.ts';

export const local: Catalog['local'] = {
  passTo: (name) => `Pasa el dispositivo a ${name}.`,
  showHand: (name) => `Soy ${name}: ver mis cartas`,
  botFailed: 'No se pudo cargar el bot. Revisa la conexión.',
  elsewhere: 'Abierta en otra pestaña',
  elsewhereHelp: 'Esta partida sigue en otra pestaña o ventana. Cada jugada queda guardada.',
  playHere: 'Jugar aquí',
  export: {
    label: 'Exportar como archivo .kic',
    title: '¿Exportar a mitad de una ronda?',
    body: 'El archivo muestra todas las manos y el orden del mazo, también los de la ronda en curso.',
    confirm: 'Exportar',
  },
  restart: {
    label: 'Reiniciar la partida',
    title: '¿Reiniciar la partida?',
    body: 'Los mismos jugadores empiezan de cero, con cartas nuevas. Esta partida se borra, y no cuenta como ganada ni perdida.',
    confirm: 'Reiniciar',
  },
  giveUp: {
    label: 'Abandonar la partida',
    title: '¿Abandonar la partida?',
    body: (isCounted) =>
      `${isCounted ? 'Contará como perdida, y cortará tu racha.' : 'Termina aquí.'} Si solo quieres una pausa, ve a Inicio: la partida te esperará.`,
    confirm: 'Abandonar',
  },
};

const what = (isMatch: boolean): string => (isMatch ? 'Una partida guardada' : 'Una parte de los datos guardados');

export const storage: Catalog['storage'] = {
  failing:
    'Sin guardar: el almacenamiento del navegador está bloqueado o lleno. Puedes seguir, pero al cerrar la página se perderán tus cambios.',
  safari: {
    title: 'Safari borra tus partidas guardadas tras una semana sin entrar.',
    body: 'Para conservarlas, guarda una copia, elige Compartir y Añadir a pantalla de inicio, y abre allí la copia.',
    backUp: 'Guardar una copia',
    close: 'Entendido',
  },
  damaged: (isMatch) =>
    `${what(isMatch)} está dañada y no se puede abrir. Se conserva tal cual, y puedes seguir jugando.`,
  newer: (isMatch) =>
    `${what(isMatch)} viene de una versión más nueva del juego. Se conserva tal cual: actualiza el juego para abrirla.`,
  download: 'Descargar una copia',
  discard: { title: '¿Borrarla para siempre?', body: 'No se puede deshacer.', confirm: 'Borrar' },
};
