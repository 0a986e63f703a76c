import type { Catalog } from '../en/index.ts';

export const presets: Catalog['options']['presets'] = {
  classic: {
    name: 'Clásicas',
    gist: 'el juego de siempre',
    help: 'El juego familiar de siempre: se roba al empezar, y un rey en la mano cuesta 10.',
  },
  bicycle: {
    name: 'Bicycle',
    gist: 'una ronda',
    help: 'El juego clásico a una sola ronda: gana quien se queda sin cartas.',
  },
  pagat: {
    name: 'Pagat',
    gist: 'se roba al final',
    help: 'Se roba al final del turno. Un rey repartido a un lado espera allí al primer jugador.',
  },
  wikipedia: {
    name: 'Wikipedia',
    gist: 'robo al final, figuras 2',
    help: 'Se roba al final del turno. Las reinas y las jotas cuestan 2.',
  },
  jaques: { name: 'Jaques', gist: 'los reyes no se mueven', help: 'Un rey en un lado nunca pasa a una esquina.' },
  chips: {
    name: 'Fichas',
    gist: 'gana el bote',
    help: 'Se juega por un bote de fichas. Se roba al final del turno; un rey robado se juega en el siguiente.',
  },
  boxed: {
    name: 'De caja',
    gist: 'fichas, reyes al instante',
    help: 'Se juega por un bote de fichas. Se roba al final del turno; un rey robado va directo a una esquina.',
  },
};
