import type { Catalog } from '../en/index.ts';

export const television: Catalog['television'] = {
  open: 'Mostrar en una tele o tableta',
  help: 'Una pantalla grande puede mostrar la mesa a toda la sala, sin ninguna mano, mientras cada cual juega en su teléfono.',
  qr: 'Código QR que abre la mesa en una tableta',
  typeIt: (address, button) =>
    `Escanéalo con una tableta. En una tele, abre ${address}, entra con el código y elige «${button}». Durante una partida, está en el menú.`,
  showHere: 'Usar esta pantalla como mesa',
  playHere: 'Jugar en esta pantalla',
  fullScreen: 'Pantalla completa',
  scan: 'Escanea para unirte',
  willStart: (host) => `${host} empezará la partida.`,
};
