// npm only warns about a wrong Node, and the build tools then blame a missing binding. Plain JavaScript, since it must
// run before any of them.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

function admits(range) {
  const [leastMajor, leastMinor] = range.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.startsWith('>=');
}

if (!engines.node.split(' || ').some(admits)) {
  console.error(`Node ${process.versions.node} cannot build this game, which needs ${engines.node}.`);
  console.error('Install the LTS release from https://nodejs.org, then run the same command again.');
  process.exitCode = 1;
}
