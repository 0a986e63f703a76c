import { expect, test } from 'vitest';
import { after, annAboutToWin, arranged, attended, GOING_OUT, gameOf, played } from '../testing/tables.ts';
import { DAY, TIMING } from '../timing.ts';
import { dealAgain } from './dealing.ts';
import { noticeChanges, withNewsMarked, withNoticesOn } from './notices.ts';
import { positionOf } from './position.ts';
import type { Table } from './state.ts';

type Step = (table: Table) => Table;

const PAIR = ['Ann', 'Bo'];
const annPlays = (moves: string) => (table: Table) => played(table, 'Ann', moves);
const present =
  (...names: string[]) =>
  (table: Table) =>
    attended(table, names);
const boSees: Step = (table) => after(table, 'Bo', { type: 'seen', position: positionOf(table) });
const deal: Step = (table) => dealAgain(table, table.deal, 0);

/** What each step does to the notices of Bo, who has subscribed. */
function told(start: Table, steps: Step[], now = 0) {
  let table = withNoticesOn(start, 'Bo').value;
  return steps.map((step) => {
    const before = table;
    table = withNewsMarked(step(before), TIMING, now);
    const [change, ...more] = noticeChanges(before, table, TIMING);
    expect(more).toEqual([]);
    if (!change?.notice) return change ? 'withdrawn' : '';
    const { result, isYourTurn } = change.notice.news;
    return [result?.of, isYourTurn && 'turn'].filter(Boolean).join('+');
  });
}

test.for<[string, Step[], string[]]>([
  ['is told once of his turn', [present('Ann'), annPlays('end'), present(), present('Ann')], ['', 'turn', '', '']],
  ['is told nothing while looking', [annPlays(GOING_OUT), deal], ['', '']],
  ['is told of a turn that came as his phone fell silent', [annPlays('end'), present('Ann')], ['', 'turn']],
  ['is not told of a turn that he saw', [annPlays('end'), boSees, present('Ann')], ['', '', '']],
  ['is spared a notice by saying so late', [annPlays('end'), present('Ann'), boSees], ['', 'turn', 'withdrawn']],
  [
    'is spared a notice by coming back',
    [present('Ann'), annPlays('end'), present(...PAIR), present()],
    ['', 'turn', 'withdrawn', ''],
  ],
  [
    'still hears the result in the notice that replaces it',
    [present('Ann'), annPlays(GOING_OUT), deal],
    ['', 'deal', 'deal+turn'],
  ],
])('Bo %s', ([, steps, expected]) => {
  expect(told(annAboutToWin(), steps)).toEqual(expected);
});

test('nobody is woken for a turn that a stand-in or a slow table will play', () => {
  const steps = [present('Ann'), annPlays('end')];
  expect(told(annAboutToWin('target=25', { settings: { standIn: 'casual' } }), steps, DAY)).toEqual(['', '']);
  const layout = { rules: 'classic draw=end', hands: ['8H 2C 2D', '2S 3S 2H'], sides: '9S 5S 5C 9C' };
  expect(told(arranged(gameOf(PAIR, { settings: { slow: true } }), layout), steps)).toEqual(['', '']);
});

test('someone who has not asked is never told', () => {
  const before = attended(annAboutToWin(), ['Ann']);
  const table = played(before, 'Ann', 'end');
  expect(withNewsMarked(table, TIMING, 0)).toBe(table);
  expect(noticeChanges(before, table, TIMING)).toEqual([]);
});
