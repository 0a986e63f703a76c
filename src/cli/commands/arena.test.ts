import { expect, test } from 'vitest';
import { printRequest } from '../../arena/request.ts';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { presetRules } from '../../rules/options.ts';
import { viewOf } from '../../rules/view.ts';
import { runCommand } from '../testing/run.ts';

const arena = (bots, ...flags) => runCommand(['arena', '--bots', bots, '--rules', 'bicycle', '--seed', '1', ...flags]);

test('bot answers line for line, and a seed repeats its play', () => {
  const rules = presetRules('classic');
  const request = printRequest(viewOf(firstDeal(rules, 2, shuffledDeck(rules, seededRandom(1))), 0));
  const { status, stdout } = runCommand(
    ['bot', '--level', 'casual', '--seed', '1'],
    `${request}\nnonsense\n${request}`,
  );
  const replies = stdout.trim().split('\n').map(JSON.parse);
  expect(status).toBe(0);
  expect(replies).toEqual([{ moves: expect.any(Array) }, { error: expect.stringContaining('not JSON') }, replies[0]]);
});

test('an outside strong bot on two processes plays exactly as the built-in one does on one', () => {
  const outside = `exec:"${process.execPath}" --import tsx src/cli/main.ts bot --level strong`;
  const results = [
    arena('strong,casual,casual', '--games', '10', '--json', '--jobs', '1'),
    arena(`${outside},casual,casual`, '--games', '10', '--json', '--jobs', '2', '--timeout-ms', '100000'),
  ].map(({ stdout }) =>
    JSON.parse(stdout).bots.map(({ share, interval, meanPenalty }) => ({ share, interval, meanPenalty })),
  );
  expect(results[1]).toEqual(results[0]);
  expect(results[0].reduce((total, { share }) => total + share, 0)).toBeCloseTo(1);
});

test.each([
  [`read line; echo '{"moves":["NW>N","end"]}'; sleep 600`, 'NW>N is illegal'],
  [`echo '{"error":"This bot has not learned to play with jokers yet"}'`, 'says: "This bot has not learned'],
  ['sleep 600', 'did not answer in time'],
  ['exit 3', 'stopped without answering'],
])('the outside bot `%s` stops the run', (command, message) => {
  const { status, stdout, stderr } = arena(`casual,exec:${command}`, '--jobs', '1', '--timeout-ms', '100');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`Bot 2 (exec:${command})`);
  expect(stderr).toContain(message);
});

test('an outside bot that exits before its first turn is still heard', () => {
  const slow = `exec:sleep 1; echo '{"moves":["end"]}'`;
  const { stderr } = arena(`${slow},exec:echo '{"error":"Not today"}'`, '--jobs', '1', '--timeout-ms', '100000');
  expect(stderr).toContain('says: "Not today"');
});

test.each([
  ['expert', 'takes 2 to 6 players'],
  ['expert,,casual', '"" is no bot'],
])('--bots %s is wrong usage', (bots, message) => {
  const { status, stderr } = arena(bots);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
