import type { Catalog } from '../en/index.ts';

export const push: Catalog['push'] = {
  open: 'Avísame cuando me toque',
  openWhenOn: 'Avisos activados',
  title: 'Avisos',
  help: 'Cuando no estés mirando esta mesa, este dispositivo puede avisarte de que te toca y de quién ganó. Un aviso no muestra ninguna carta.',
  areOn:
    'Los avisos de esta mesa están activados. Si no estás mirando, recibirás uno cuando te toque o termine una ronda. Tócalo para volver.',
  turnOn: 'Activar los avisos',
  turnOff: 'Desactivar los avisos',
  working: 'Un momento…',
  obstacles: {
    insecure:
      'Los navegadores solo dan avisos si la dirección del juego empieza por https, y esta no. Quien aloja el juego puede arreglarlo.',
    'home-screen':
      'Un iPhone o iPad solo da avisos al juego que está en su pantalla de inicio. Para llevar allí tu asiento:',
    'old-ios':
      'Los avisos necesitan iOS 16.4 o posterior. Puedes actualizar en Ajustes, General, Actualización de software.',
    unsupported:
      'Este navegador no tiene avisos. Si es una ventana privada o está dentro de una app de chat, abre tu enlace personal en tu navegador habitual.',
    blocked:
      'Los avisos de este juego están bloqueados. Permite sus notificaciones en los ajustes del navegador o del dispositivo y vuelve aquí.',
  },
  failures: {
    'not-allowed': 'El navegador necesita tu permiso. Inténtalo de nuevo y elige Permitir.',
    'no-service':
      'No se pudo usar el servicio de avisos de este navegador. Revisa tu conexión, o abre tu enlace personal en Chrome, Edge, Firefox o Safari.',
    'no-server': 'El servidor del juego no respondió, así que nada ha cambiado. Inténtalo de nuevo en un momento.',
  },
  homeScreen: {
    copy: 'Copiar mi enlace personal',
    add: 'En Safari, toca Compartir y luego Añadir a pantalla de inicio.',
    paste: (field) =>
      `Abre el juego desde su nuevo icono, elige jugar en línea en familia y pega el enlace en «${field}».`,
    turnOn: (button) => `Allí, pulsa otra vez «${button}».`,
  },
  words: {
    title: 'Tu partida con {names}',
    yourTurn: 'Te toca.',
    youWonDeal: '¡Ganaste la ronda!',
    youWonMatch: '¡Ganaste la partida!',
    wonDeal: '{names} ganó la ronda.',
    wonMatch: '{names} ganó la partida.',
    sharedDeal: '{names} comparten la ronda.',
    sharedMatch: '{names} comparten la partida.',
  },
};
