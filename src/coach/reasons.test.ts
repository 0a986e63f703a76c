import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casual } from '../bots/casual.ts';
import { seededRandom } from '../random/seeded.ts';
import { parseMove } from '../record/notation.ts';
import { asHeld } from '../rules/cards.ts';
import { checkMove, END, rolesOf } from '../rules/moves.ts';
import { PILE_NAMES, SIDES } from '../rules/piles.ts';
import { applyMove, applyMoves } from '../rules/play.ts';
import { settle } from '../rules/scoring.ts';
import { anyTable, randomDeal } from '../rules/testing/arbitraries.ts';
import { legalMoves, viewOf } from '../rules/view.ts';
import { parsePosition, puzzleDeal } from './puzzles/puzzle.ts';
import { explainTurn } from './reasons.ts';

// The checks look at the whole deal and ask the engine, so they share nothing with the code under test.
const mine = (deal) => deal.hands[deal.turn];
const hidden = (deal) => [...deal.hands.filter((_, seat) => seat !== deal.turn).flat(), ...deal.stock];
const fitsOn = (deal, held, to) =>
  rolesOf(held).some((card) => !checkMove({ ...deal, hand: [held] }, { kind: 'card', card, to }));
const fits = (deal, held) => PILE_NAMES.some((to) => fitsOn(deal, held, to));
const hiddenFitsOn = (deal, to) => hidden(deal).some((card) => fitsOn(deal, card, to));
const legal = (deal) => legalMoves(viewOf(deal, deal.turn));
const playable = (deal) => legal(deal).filter(({ kind }) => kind === 'card');

/** The later moves of the turn, each with the card that it lands on. */
function landings(deal, later) {
  return later.map((move, index) => ({ ...move, on: applyMoves(deal, later.slice(0, index)).piles[move.to]?.at(-1) }));
}

const CHECKS = {
  'go-out': ({ deal, after, later }) => applyMoves(after, later).hands[deal.turn].length === 0,
  'frees-side': ({ move, after, later, card }) =>
    SIDES.includes(move.from) &&
    landings(after, later).some((next) => next.card === card && next.to === move.from && !next.on),
  'makes-place': ({ move, after, later, card }) =>
    landings(after, later).some((next) => next.card === card && next.on === after.piles[move.to].at(-1)),
  bridges: ({ move, after, later, from }) =>
    landings(after, later).some((next) => next.from === from && next.on === after.piles[move.to].at(-1)),
  'costly-king': ({ deal, move, points }) =>
    move.card[0] === 'K' &&
    settle(deal.rules, { scores: [0, 0], pot: 0 }, [[move.card], []]).result.scores[0] === points,
  blocks: ({ deal, move, after }) => hiddenFitsOn(deal, move.to) && !hiddenFitsOn(after, move.to),
  safe: ({ move, after }) => !hiddenFitsOn(after, move.to),
  'fills-side': ({ deal, move }) => SIDES.includes(move.to) && deal.piles[move.to].length === 0,
  'takes-place': ({ deal, move }) => hiddenFitsOn(deal, move.to),
  sheds: ({ deal, after, left }) => mine(after).length === left && left < mine(deal).length,
  'moves-pile': ({ move }) => move.kind === 'pile',
  'keep-closed': ({ deal, card, unseen }) => {
    const plays = playable(deal).filter((move) => move.card === card);
    const opened = (move) =>
      new Set(hidden(deal).filter((other) => !fits(deal, other) && fits(applyMoves(deal, [move]), other))).size;
    return unseen > 0 && plays.length > 0 && plays.every((move) => opened(move) === unseen);
  },
  'keep-reserved': ({ deal, card }) =>
    playable(deal).some((move) => move.card === card && !hiddenFitsOn(deal, move.to)),
  'keep-joker': ({ deal }) => playable(deal).some(({ card }) => asHeld(card) === '*'),
  keep: ({ deal }) => playable(deal).length > 0,
  'leave-pile': ({ deal, from }) => playable(deal).length === 0 && legal(deal).some((move) => move.from === from),
  'nothing-to-play': ({ deal }) => legal(deal).length === 1,
};

/** A casual turn, cut short at random where the rules allow, so that cards get held back. */
function someTurn(deal, random) {
  const whole = casual(viewOf(deal, deal.turn), { random });
  const part = whole.slice(0, random(2 * whole.length));
  return part.length < whole.length && applyMove(applyMoves(deal, part), END).ok ? [...part, END] : whole;
}

test('every reason is true of its position, under any rules', () => {
  const seen = new Set();
  const property = fc.property(anyTable, (table) => {
    const random = seededRandom(table.seed);
    for (const start of [...randomDeal(table)].filter((deal) => deal.turn !== null && random(5) === 0)) {
      const moves = someTurn(start, random);
      explainTurn(viewOf(start, start.turn), moves).forEach(({ move, reason }, index) => {
        const deal = applyMoves(start, moves.slice(0, index));
        const facts = { ...reason, deal, move, after: applyMoves(deal, [move]), later: moves.slice(index + 1) };
        expect(CHECKS[reason.code](facts), JSON.stringify({ move, reason })).toBe(true);
        seen.add(reason.code);
      });
    }
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
  expect([...seen].sort()).toEqual(Object.keys(CHECKS).sort());
});

test.each([
  ['QH 2C/9C/8H/4D/4H////', 'E>N QH>E end', { code: 'frees-side', card: 'QH' }],
  ['7H 2C/8C/JH/JD/QH////', 'end', { code: 'keep-closed', card: '7H', unseen: 2 }],
  ['7H/8C/JH/JD/QH////', '7H>N', { code: 'go-out' }],
  ['7H 2C/8C/6S/JD/QH////', '7H>N E>N 2C>E', { code: 'bridges', from: 'E' }],
  ['AH 9C/2C/AD/JD/QH////', 'end', { code: 'keep-reserved', card: 'AH' }],
])('%s: %s', (position, turn, reason) => {
  const view = viewOf(puzzleDeal(parsePosition(position)), 0);
  expect(explainTurn(view, turn.split(' ').map(parseMove))[0].reason).toEqual(reason);
});
