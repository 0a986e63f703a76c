import { expect, test } from 'vitest';
import { noteOf, progressOf } from './progress.ts';

const note = (accurate, choices, ...habits) =>
  noteOf({ accurate, choices, habits: habits.map((habit) => ({ habit, turns: 2, cost: 0.1 })) });
const match = (id, ...notes) => ({ id, reviews: Object.fromEntries(notes.map((each, index) => [index + 1, each])) });

test('accuracy weighs each choice alike, and a mistake recurs from its second deal', () => {
  const progress = progressOf([
    match('a', note(1, 2, 'gave-a-side'), note(8, 8, 'held-points')),
    { id: 'unreviewed' },
    match('b', note(0, 0), note(5, 10, 'gave-a-side')),
  ]);
  expect(progress).toEqual({
    accuracies: [0.9, 0.5],
    accuracy: 0.7,
    trend: null,
    recurring: [{ habit: 'gave-a-side', turns: 4, deals: 2, latest: { id: 'b', deal: '2' } }],
  });
});

test('one match with a choice is no progress yet', () => {
  expect(progressOf([match('a', note(1, 2)), match('b', note(0, 0))])).toBeNull();
});

test.each([
  [[4, 3, 4, 7, 7, 8], 'up'],
  [[7, 7, 8, 4, 3, 4], 'down'],
  [[5, 4, 5, 6, 7, 6], 'level'],
])('matches with %j accurate turns of ten are %s', (counts, trend) => {
  expect(progressOf(counts.map((accurate, id) => match(`${id}`, note(accurate, 10)))).trend).toBe(trend);
});
