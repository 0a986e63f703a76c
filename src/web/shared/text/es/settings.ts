import type { Catalog } from '../en/index.ts';

export const settings: Catalog['settings'] = {
  title: 'Ajustes',
  speed: { label: 'Velocidad', choices: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida', instant: 'Instantánea' } },
  handOrder: { label: 'Orden de la mano', choices: { rank: 'Por valor', color: 'Por color', dealt: 'Como llegan' } },
  theme: { label: 'Claro u oscuro', choices: { auto: 'Automático', light: 'Claro', dark: 'Oscuro' } },
  language: { label: 'Idioma', auto: 'El del navegador' },
  autoPass: { label: 'Pasar por mí', help: 'Termina tu turno cuando no tienes ninguna jugada.' },
  childHelp: {
    label: 'Ayuda para peques',
    help: 'Marca lo que se puede jugar, y pregunta antes de terminar el turno si queda una jugada.',
  },
  sound: { label: 'Sonidos', help: 'Toques suaves, y una campanita cuando te toca.' },
  largeCards: { label: 'Cartas grandes', help: 'Números y palos al máximo, en cualquier pantalla.' },
  highContrast: { label: 'Alto contraste', help: 'Mesa casi negra, y palos huecos en las cartas rojas.' },
  shortcuts: { label: 'Atajos de una tecla', help: 'Pulsa ? en la mesa para ver la lista.' },
  credits: 'Sin cuentas, anuncios ni rastreo. Las figuras las dibujó Adrian Kennard, y las caras, Pablo Stanley (CC0).',
};
