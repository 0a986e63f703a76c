import type { Catalog } from '../en/index.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count, list } = grammarOf('es');

const chips = (number: number): string => count(number, 'ficha', 'fichas');
const points = (number: number): string => count(number, 'punto', 'puntos');

export const pad: Catalog['pad'] = {
  start: 'Empezar a anotar',
  missing: 'Esta libreta no está en este dispositivo. Quizá se borró.',
  setup: 'Cambiar nombres o reglas',
  order: 'Anota a todos como están sentados, hacia la izquierda.',
  firstLeader: 'Quién empieza',
  byChance: 'A suertes',
  cannotRescore: 'Las rondas anotadas no detallan las cartas que pide esta puntuación. Hace falta una libreta nueva.',
  save: 'Guardar',

  deal: (number, of) => (of > 1 ? `Ronda ${number} de ${of}` : `Ronda ${number}`),
  turns: (dealer, leader) => `Reparte ${dealer}. Empieza ${leader}.`,
  potHolds: (pot) => `En el bote hay ${chips(pot)}.`,
  chipsBeforeDeal: (left) => `Todos ponen una ficha en el bote${left > 0 ? `, que aún tiene ${left}` : ''}.`,
  enter: (number) => `Anotar la ronda ${number}`,
  totals: (areChips) => (areChips ? 'Fichas ganadas' : 'Totales'),
  dealsCaption: (areChips) => (areChips ? 'Fichas ganadas en cada ronda' : 'Puntos de cada ronda'),
  dealColumn: 'Ronda',
  wonDeal: 'Ganó',
  pays: (amount) => `paga ${amount}`,
  paysIntoPot: (amount, deal) => `paga ${amount} por la ronda ${deal}`,
  correct: (number) => `Corregir la ronda ${number}`,
  notCounted: 'No cuenta: la partida ya había acabado.',
  won: (names) => `¡${names.length > 1 ? 'Ganan' : 'Gana'} ${list(names)}!`,
  potWon: (pot, winners) => `${winners > 1 ? 'Se reparten' : 'Se lleva'} el bote de ${chips(pot)}.`,
  rematch: 'Jugar otra vez',

  whoWentOut: '¿Quién se quedó sin cartas?',
  nobody: 'Nadie: todos se atascaron',
  out: 'Ganó',
  whatIsHeld: (name) => `¿Qué le queda a ${name}?`,
  tapEachCard: 'Toca abajo, una vez por carta.',
  held: (cards, value) => `${count(cards, 'carta', 'cartas')}, ${value === null ? chips(cards) : points(value)}`,
  cost: (value, areChips) => (areChips ? chips(value) : count(value, 'pto', 'ptos')),
  ranks: { A: ['As', 'ases'], J: ['Jota', 'jotas'], Q: ['Reina', 'reinas'], K: ['Rey', 'reyes'] },
  joker: 'Comodín',
  jokers: 'comodines',
  anyCard: 'Cualquier carta',
  otherCard: 'Otra carta',
  cardsMarked: (mark) => `cartas de valor ${mark}`,
  add: (card) => `Añadir: ${card}`,
  takeBack: (card) => `Quitar: ${card}`,
  next: (name) => `Siguiente: ${name}`,
  passes: (passes) => `${count(passes, 'pase', 'pases')} en esta ronda`,
  potBeforeCards: (pot) => `Así hay ${chips(pot)} en el bote, antes de pagar por las cartas.`,
  fewerPasses: 'Un pase menos',
  morePasses: 'Un pase más',
  noneLeft: (inDeck, cards) => `Una baraja solo tiene ${inDeck} ${cards}, y no caben más.`,
  tooManyCards: (most) => `Entre todas las manos no puede haber más de ${most} cartas.`,
  emptyHand: (name) => `A ${name} tiene que quedarle al menos una carta.`,
  deleteDeal: {
    label: 'Borrar esta ronda',
    title: '¿Borrar esta ronda?',
    body: 'Los totales se sumarán de nuevo sin ella.',
    confirm: 'Borrar',
  },
};
