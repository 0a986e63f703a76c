import type { Catalog } from '../en/index.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('es');

export const options: Catalog['options'] = {
  presets: {
    classic: {
      name: 'Clásicas',
      help: 'El juego familiar de siempre: se roba al empezar, y un rey en la mano cuesta 10.',
    },
    bicycle: { name: 'Bicycle', help: 'El juego clásico a una sola ronda: gana quien se queda sin cartas.' },
    pagat: {
      name: 'Pagat',
      help: 'Se roba al final del turno. Un rey repartido a un lado espera allí al primer jugador.',
    },
    wikipedia: { name: 'Wikipedia', help: 'Se roba al final del turno. Las reinas y las jotas cuestan 2.' },
    jaques: { name: 'Jaques', help: 'Un rey en un lado nunca pasa a una esquina.' },
    chips: {
      name: 'Fichas',
      help: 'El juego de caja: gana el bote de fichas. Los reyes se juegan en cuanto se puede.',
    },
  },
  rulesName: (preset, changes) =>
    changes === 0 ? `Reglas: ${preset}` : `Reglas: ${preset}, con ${count(changes, 'cambio', 'cambios')}`,
  fullRules: 'Las reglas completas, con dibujos',
  basics: [
    'Gana la ronda quien juega primero su última carta.',
    'Se baja de uno en uno, rojo sobre negro y negro sobre rojo.',
    'Un montón entero puede ir sobre una carta en la que encaje su carta de abajo. Nunca se parte.',
    'Cualquier carta de tu mano puede llenar un lado vacío.',
    'Si todos pasan y no queda nada que robar, la ronda termina y gana la mano más baja.',
  ],
  hand: { label: 'Cartas repartidas', help: (cards) => `Cada jugador recibe ${cards} cartas.` },
  draw: {
    label: 'Cuándo se roba',
    values: {
      start: { name: 'Al empezar', help: 'Robas al empezar tu turno.' },
      end: { name: 'Al terminar', help: 'Robas al terminar tu turno.' },
    },
  },
  'draw-count': {
    label: 'Cartas robadas',
    values: {
      1: { name: 'Una', help: 'Se roba una carta cada vez.' },
      2: { name: 'Dos', help: 'Se roban dos cartas cada vez.' },
    },
  },
  'dealt-king': {
    label: 'Un rey repartido a un lado',
    values: {
      open: {
        name: 'Deja hueco',
        help: 'Un rey repartido a un lado va a una esquina, y cualquiera puede llenar el hueco.',
      },
      stay: { name: 'Se queda', help: 'Un rey repartido a un lado sigue allí al empezar la ronda.' },
      replace: { name: 'Se repone', help: 'Un rey repartido a un lado va a una esquina, y otra carta ocupa su lugar.' },
    },
  },
  'king-pile': {
    label: 'El montón de un rey en un lado',
    values: {
      yes: { name: 'Se mueve', help: 'Un montón que empezó un rey en un lado puede pasar a una esquina vacía.' },
      no: { name: 'Se queda', help: 'Un montón que empezó un rey en un lado no puede pasar a una esquina.' },
    },
  },
  corners: {
    label: 'Abrir una esquina',
    values: {
      kings: { name: 'Solo reyes', help: 'Solo un rey puede abrir una esquina.' },
      any: { name: 'Cualquier carta', help: 'Cualquier carta de tu mano puede abrir una esquina.' },
    },
  },
  'corner-build': {
    label: 'Jugar en las esquinas',
    values: {
      alternate: { name: 'Rojo y negro', help: 'Las esquinas alternan rojo y negro, como los lados.' },
      suit: { name: 'Un solo palo', help: 'En las esquinas se baja en un solo palo; solo los lados alternan.' },
    },
  },
  'must-play': {
    label: 'Guardarse cartas',
    values: {
      none: { name: 'Se permite', help: 'Puedes guardarte cualquier carta, aunque puedas jugarla.' },
      kings: { name: 'Reyes no', help: 'Un rey debe ir a una esquina vacía antes de terminar el turno.' },
      all: { name: 'Nunca', help: 'No puedes terminar el turno mientras puedas jugar una carta de tu mano.' },
    },
  },
  jokers: {
    label: 'Comodines',
    values: {
      0: { name: 'Ninguno', help: 'No hay comodines.' },
      2: { name: 'Dos', help: 'Dos comodines valen por cualquier carta. En la mano, cuentan como un rey.' },
    },
  },
  recycle: {
    label: 'Si se acaba el mazo',
    values: {
      no: { name: 'Se sigue', help: 'Si se acaba el mazo, se sigue jugando sin robar.' },
      yes: { name: 'Se rehace', help: 'Si se acaba el mazo, los montones completos forman otro, una vez por ronda.' },
    },
  },
  scoring: {
    label: 'Puntuación',
    values: {
      cards: { name: 'Reyes 10', help: 'Un rey en la mano cuesta 10 puntos; cualquier otra carta, 1.' },
      courts: { name: 'Figuras 2', help: 'Un rey en la mano cuesta 10 puntos; una reina o jota, 2; las demás, 1.' },
      pips: { name: 'Su número', help: 'Cada carta en la mano cuesta su número: as 1, jota 11, reina 12, rey 13.' },
      'pips-king-10': {
        name: 'Su número, rey 10',
        help: 'Cada carta en la mano cuesta su número: as 1, jota 11, reina 12, pero el rey 10.',
      },
      chips: {
        name: 'Fichas',
        help: 'Pagas una ficha por ronda, por pasar y por cada carta que te quede. Quien gana la ronda se lleva el bote.',
      },
    },
  },
  target: {
    label: 'Jugar hasta',
    help: (target, chips) => {
      if (target === 0) return 'Una sola ronda decide la partida.';
      return chips
        ? `La partida acaba cuando alguien tiene ${count(target, 'ficha', 'fichas')}, y gana quien tenga más.`
        : `La partida acaba cuando alguien llega a ${count(target, 'punto', 'puntos')}, y gana el total más bajo.`;
    },
  },
  pot: {
    label: 'Fichas en el bote',
    help: (stake) =>
      stake === 0
        ? 'No hay un bote aparte.'
        : `Cada uno pone ${count(stake, 'ficha', 'fichas')} en un bote, y más por cada ronda perdida. Se lo lleva quien gana la partida.`,
  },
};
