import { ANN, arrangedMatch, BOT } from '../../src/record/testing/arranged.ts';

/** Ann has drawn the 2♦ and can play a run, a King, a pile, and into the gap that it leaves. */
export function opening(more = {}) {
  return arrangedMatch({
    hands: ['8H 7S 6D KS QH 3C JD', 'AS AH AD AC 2S 2C 9D'],
    sides: '9C 5D 4S JS',
    stock: '2D 9H 3S',
    ...more,
  });
}

const SIX = [ANN, ...['Bo', 'Grandma Philomena Louise', 'Dot', 'Eli', 'Fay'].map((name) => ({ ...BOT, name }))];

/** Six players in the middle of a deal. */
export function sixPlayers() {
  const hands = [
    '8H 7S KS QH 3C JD 10C',
    'KH QS JH 10S AS 2C 9D',
    'AH AD AC 2S 2H 3S 3H',
    '4H 4D 4C 5S 5H 5C 6S',
    '6H 6C 7H 7D 7C 8S 8D',
    '8C 9S 9H 10H 10D JC QD',
  ];
  const moves = 'end KH>NE QS>NE JH>NE 10S>NE end 3H>S 2S>S end 4C>E end end end';
  return arrangedMatch({
    rules: 'classic pot=5',
    players: SIX,
    hands,
    sides: '9C 5D 4S JS',
    stock: '2D 3D 6D QC',
    moves,
  });
}

/** A complete pile on the table, and 25 cards in Ann's hand. */
export function crowded() {
  const run = 'KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS';
  const building = run.split(' ').map((card) => `${card}>NE`);
  return arrangedMatch({
    rules: 'classic draw-count=2 jokers=2 draw=end',
    hands: ['KH KC QS QC QD JH JC JD 10S 10C 10D 9H *', run],
    sides: '2S 2C 2D 3C',
    moves: `${'end end '.repeat(5)} end ${building.join(' ')} end`,
  });
}
