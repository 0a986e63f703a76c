import type { Catalog } from '../en/index.ts';

export const settings: Catalog['settings'] = {
  title: 'Ajustes',
  speed: { label: 'Velocidad', choices: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida', instant: 'Instantánea' } },
  handOrder: { label: 'Orden de la mano', choices: { rank: 'Por valor', color: 'Por color', dealt: 'Como llegan' } },
  theme: { label: 'Claro u oscuro', choices: { auto: 'Automático', light: 'Claro', dark: 'Oscuro' } },
  language: { label: 'Idioma', auto: 'El del navegador' },
  groups: { play: 'Al jugar', look: 'Tu mesa', seeing: 'Vista y oído' },
  oneTap: { label: 'Jugar con un toque', help: 'Una carta o un montón que solo cabe en un sitio va allí enseguida.' },
  autoEnd: { label: 'Terminar el turno por mí', help: 'Tras un momento, cuando no queda nada que jugar.' },
  leftHanded: { label: 'Para zurdos', help: 'Pone los botones a la izquierda.' },
  felt: { label: 'Tapete', choices: { green: 'Verde', blue: 'Azul', wine: 'Burdeos', slate: 'Pizarra' } },
  back: {
    label: 'Dorso de las cartas',
    choices: { lattice: 'Rejilla roja', waves: 'Olas azules', stars: 'Estrellas moradas', dots: 'Lunares naranjas' },
  },
  childHelp: {
    label: 'Ayuda para peques',
    help: 'Marca lo que se puede jugar, y pregunta antes de terminar el turno si queda una jugada.',
  },
  sound: { label: 'Sonidos', help: 'Las cartas en la mesa, y una nota suave cuando te toca.' },
  largeCards: { label: 'Cartas grandes', help: 'Números y palos al máximo, en cualquier pantalla.' },
  highContrast: { label: 'Alto contraste', help: 'Mesa casi negra, y marco y palos huecos en las cartas rojas.' },
  shortcuts: { label: 'Atajos de una tecla', help: 'Pulsa ? en la mesa para ver la lista.' },
  credits: 'Sin cuentas, anuncios ni rastreo. Las figuras las dibujó Adrian Kennard, y las caras, Pablo Stanley (CC0).',
};
