import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCommand } from '../testing/run.ts';

const VALID = 'fixtures/cases/joker-in-hand.kic';
const ILLEGAL = 'fixtures/cases/illegal-same-color.kic';

test('--json gives one line for each file, in order, and exits with 1 if any is not valid', () => {
  const { status, stdout } = runCommand(
    ['replay', '--json', VALID, ILLEGAL, 'missing.kic', 'fixtures', '-'],
    readFileSync(VALID),
  );
  const [valid, illegal, missing, folder, piped] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(Object.keys(valid).join(' ')).toBe(
    'file ok deal phase turn hands piles stock legal scores pot dealWinners winners',
  );
  expect(illegal).toEqual({
    file: ILLEGAL,
    ok: false,
    error: { line: expect.any(Number), code: 'illegal-move', message: expect.stringContaining('needs a') },
  });
  expect(missing.error).toEqual({ line: null, code: 'unreadable', message: 'There is no such file' });
  expect(folder.error.message).toBe('This is a folder, not a file');
  expect(piped).toEqual({ ...valid, file: '-' });
  expect(status).toBe(1);
});

test('without --json it shows the table', () => {
  const { status, stdout } = runCommand(['replay', 'fixtures/cases/four-card-deal.kic']);
  expect(stdout).toMatchInlineSnapshot(`
    "fixtures/cases/four-card-deal.kic: classic hand=4, deal 1, deal over, won by Player 3
      Seat  Name      Total  Hand
      1     Player 1      3  QS 3H AC
      2     Player 2      5  JS AD AS 10S 2D
      3     Player 3      0  -
      N     10H 9C 8D 7C 6D 5S
      E     5C 4H 3S 2H
      S     10C 9H 8S
      W     5H 4C 3D
      NE    -
      SE    -
      SW    KC
      NW    -
      Stock 27
    "
  `);
  expect(status).toBe(0);
});

test.each([[['replay']], [['replay', '--jsn', VALID]], [['repaly', VALID]]])('%j is wrong usage', (args) => {
  const { status, stdout, stderr } = runCommand(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('--help');
});
