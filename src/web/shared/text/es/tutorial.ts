import { colorOf, rankOf, type TableCard } from '../../../../rules/cards.ts';
import type { TutorialText } from '../en/tutorial.ts';

/** The lessons name number cards only. */
const el = (card: TableCard): string => `el ${rankOf(card)} ${colorOf(card) === 'red' ? 'rojo' : 'negro'}`;

export const tutorialText: TutorialText = {
  title: 'Aprende',
  welcome: {
    goal: 'Juega todas tus cartas antes que nadie.',
    order: 'Las cartas se ponen de mayor a menor, alternando rojo y negro:',
    letters: 'La K es el rey; la Q, la reina, y la J, la jota. La A, el as, vale 1.',
    promise: 'Te enseñamos cada jugada. Son dos minutos, y no pasa nada si te equivocas.',
    start: 'Empezar',
  },
  skip: 'Saltar',
  lessons: {
    build: {
      rule: 'Uno menos, rojo sobre negro.',
      task: ({ card, onto }) => `Toca ${el(card)}: irá solo sobre ${el(onto)}.`,
      unaided: ({ card, onto }) => `Toca ${el(card)} de tu mano y luego ${el(onto)}.`,
    },
    buildAgain: {
      rule: '¡Bien! Puedes seguir jugando.',
      task: ({ card, onto }) => `Pon ${el(card)} sobre ${el(onto)}.`,
    },
    king: { rule: 'Solo un rey abre una esquina.', task: 'Juega allí tu rey (K).' },
    pile: {
      rule: 'Un montón se mueve entero.',
      task: ({ card }) => `Toca el montón que empieza con ${el(card)}.`,
      unaided: ({ card, onto }) => `Toca el montón que empieza con ${el(card)} y luego ${el(onto)}.`,
    },
    gap: { rule: '¡Quedó un hueco!', task: 'Cualquier carta puede llenarlo. Pon una de las tuyas.' },
    end: {
      rule: 'Ya no encaja nada más.',
      task: 'Tu turno termina solo, o al pulsar Terminar turno.',
      unaided: 'Pulsa Terminar turno.',
    },
    watch: { rule: 'Ahora mira.', task: 'Todos juegan en los mismos montones.' },
    draw: { rule: 'Cada turno robas una carta.', task: 'Ahora encajan las dos. ¿Ves dónde?' },
    last: { rule: '¡Te queda una!', task: 'Juégala y ganas.' },
    score: { rule: '¡Ganaste!', task: 'Jugaste todas tus cartas antes que nadie.' },
  },
  notYet: 'Todavía no: aún puedes jugar.',
  showMe: 'Ayuda',
  keys: 'Con el teclado: Tab y las flechas van a una carta, e Intro la juega.',
  spokenMove: (from, to) => `Elige: ${from}. Después: ${to}.`,
  spokenTap: (from, to) => `Elige: ${from}. Su sitio: ${to}.`,
  scoring: 'Las cartas que sobran dan puntos: cuantos menos, mejor.',
  ready: '¡Ya sabes jugar! Si una carta cabe en dos sitios, tócala y luego elige uno.',
  again: 'Otra vez',
  play: 'Jugar de verdad',
};
