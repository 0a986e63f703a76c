import type { installText as english } from '../en/install.ts';

export const installText: typeof english = {
  title: 'Juega donde quieras',
  ready: 'El juego está guardado en este dispositivo. Todo funciona sin conexión, menos las mesas en línea.',
  waiting: 'El juego aún no está guardado en este dispositivo, así que por ahora necesita conexión.',
  impossible: 'Aquí el juego necesita conexión. Solo se puede guardar en el dispositivo desde una dirección https.',
  install: 'Instalar el juego',
  byHand:
    'Para que tenga su icono, elige Instalar o Añadir a pantalla de inicio en el menú del navegador o en Compartir.',
};
