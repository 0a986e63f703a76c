import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.for([
  ['18.20.8', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
] as const)('on Node %s the check before the build exits with %i', ([version, status]) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const run = spawnSync(process.execPath, ['--import', pretend, 'scripts/check-node.js'], { encoding: 'utf8' });
  expect([run.status, run.stderr.includes(`Node ${version} cannot build`)]).toEqual([status, status === 1]);
});

test('the package admits the versions of Node that its bundler does', () => {
  const engines = (file) => JSON.parse(readFileSync(file, 'utf8')).engines.node;
  expect(engines('package.json')).toBe(engines('node_modules/vite/package.json'));
});
