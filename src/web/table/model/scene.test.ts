import { expect, test } from 'vitest';
import { parseMove } from '../../../record/notation.ts';
import { eventsBetween } from './events.ts';
import { planFlights } from './flights.ts';
import { cellOf, dropTarget, handPlaceAt } from './layout.ts';
import { sceneOf, spotIn } from './scene.ts';
import { PHONE, seated } from './testing/seated.ts';

const MANUAL = { autoEnd: false };
const modelAfter = (moves, position) => seated({ ...position, moves }, MANUAL).store.get();

function flightsOf(before, after) {
  const { view } = after.state;
  const events = eventsBetween(before?.state.view ?? null, view);
  const scenes = { before: before ? sceneOf(before, PHONE) : new Map(), after: sceneOf(after, PHONE) };
  return planFlights({ ...scenes, view, events }, PHONE);
}

test('a card keeps its key from the hand to a pile, so nothing arrives', () => {
  const [before, after] = [modelAfter(''), modelAfter('8H>N')];
  expect([before, after].map((model) => sceneOf(model, PHONE).get('8H').holder)).toEqual(['hand', 'N']);
  expect(flightsOf(before, after)).toEqual({ arrivals: new Map(), faceDown: [] });
});

test('a folded pile lists the cards between its ends', () => {
  const scene = sceneOf(modelAfter('8H>N 7S>N 6D>N'), PHONE);
  expect(['9C', '8H', '7S', '6D'].map((key) => scene.get(key).fold)).toEqual([[], [], ['8H', '7S'], []]);
});

test('only cards that lie exactly under another are buried', () => {
  const scene = sceneOf(modelAfter('8H>N 7S>N 6D>N'), PHONE);
  expect([...scene].filter(([, { isBuried }]) => isBuried).map(([key]) => key)).toEqual(['8H']);
  expect(scene.get('7S')).toMatchObject({ x: scene.get('8H').x, y: scene.get('8H').y });
});

test('the deal comes from the stock, and the other hand goes face down', () => {
  const { arrivals, faceDown } = flightsOf(null, modelAfter(''));
  expect([arrivals.size, faceDown.length]).toEqual([12, 7]);
  expect(arrivals.get('9C').from).toEqual(spotIn(PHONE.board, 'stock'));
});

test('an opponent’s card comes from their face, and is news until the player moves', () => {
  const position = { hands: ['8H 7S 6D', 'KH AS 2C'] };
  const { from } = flightsOf(modelAfter('end', position), modelAfter('end KH>NE', position)).arrivals.get('KH');
  expect(from.x + from.width / 2).toBe(PHONE.seats[1].x);
  const isNew = (moves) => sceneOf(modelAfter(moves, position), PHONE).get('KH').isNew;
  expect([isNew('end KH>NE end'), isNew('end KH>NE end 8H>N')]).toEqual([true, false]);
});

test('when an open hand takes another’s place, only its drawn card flies in', () => {
  const players = [
    { name: 'Ann', bot: null },
    { name: 'Bo', bot: null },
  ];
  const { store, session } = seated({ players }, MANUAL, { options: { openHands: true } });
  const before = store.get();
  session.send(parseMove('end'));
  expect([...flightsOf(before, store.get()).arrivals.keys()]).toEqual(['9H']);
});

test('a joker flies from where it was held', () => {
  const position = { rules: 'classic jokers=2', hands: ['* 2H 3C', 'AS AH AD'] };
  const before = modelAfter('', position);
  expect(flightsOf(before, modelAfter('*8H>N', position)).arrivals.get('*8H').from).toEqual(
    sceneOf(before, PHONE).get('*'),
  );
});

test('a card has one mark: a hint outranks the glow for children', () => {
  const scene = sceneOf(seated({}, { childHelp: true }).store.get(), PHONE, {
    move: parseMove('KS>NE'),
    points: ['3C'],
  });
  expect(['KS', '8H', '3C', 'JD'].map((key) => scene.get(key).mark)).toEqual(['guided', 'playable', 'pointed', null]);
});

test('a drop goes to the pile that takes the card, if the card lies well over it', () => {
  const north = cellOf(PHONE.board, 'N');
  const pointer = { x: north.x - 5, y: north.y + 20 };
  const card = { x: north.x - 20, y: north.y, width: 70, height: 98 };
  expect([dropTarget(PHONE, pointer, card, ['N']), dropTarget(PHONE, pointer, card, [])]).toEqual(['N', 'NW']);
});

test('a card dragged along the hand takes the nearest place, and none outside it', () => {
  const third = sceneOf(modelAfter(''), PHONE).get('JD');
  expect(handPlaceAt(PHONE, 8, { x: 100, y: 500 }, { x: third.x + 9, y: third.y })).toBe(2);
  expect(handPlaceAt(PHONE, 8, { x: 100, y: 300 }, third)).toBeNull();
});
