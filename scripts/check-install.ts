// Installs the package as a user would, from a tarball and from a git URL, and uses every part of it.
// The tarball holds the last build. The git URL gives the last commit, which npm builds for itself.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const INSTALLED = 'node_modules/kings-corner';
const BIN = 'node_modules/.bin/kings-corner';
const COMMANDS = ['serve', 'backup', 'replay', 'review', 'bot', 'arena'];
const NEEDED_TO_RUN = /^(package\.json|README\.md|LICENSE|NOTICE\.md|dist\/.*)$/;
const NOT_NEEDED = /\.test\.|\/testing\/|\.map$|(?<!\.d)\.tsx?$/;

const BOT_REQUEST = {
  rules: 'bicycle hand=3',
  seat: 1,
  hand: ['8H', '7S', '6D', '5C'],
  piles: { N: ['9C'], E: ['2D'], S: ['2S'], W: ['2H'], NE: [], SE: [], SW: [], NW: [] },
  stock: 41,
  handSizes: [4, 3],
  scores: [0, 0],
  pot: 0,
  turns: [],
};

function run(folder: string, command: string, args: readonly string[], input = ''): string {
  return execFileSync(command, args, { cwd: folder, input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] });
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

function checkContents(installed: string): void {
  const files = filesIn(installed).filter((file) => !file.startsWith('node_modules/'));
  assert.deepEqual(
    files.filter((file) => !NEEDED_TO_RUN.test(file) || NOT_NEEDED.test(file)),
    [],
  );
}

function digestsOf(folder: string): Map<string, string> {
  const digest = (file: string): string =>
    createHash('sha256')
      .update(readFileSync(join(folder, file)))
      .digest('hex');
  return new Map(filesIn(folder).map((file) => [file, digest(file)]));
}

/** Every installed package, with its version. */
function packagesIn(folder: string): string[] {
  const packages = JSON.parse(run(folder, 'npm', ['query', ':root *'])) as { pkgid: string }[];
  return packages.map(({ pkgid }) => pkgid).sort();
}

/** Compiles and runs the example in the library's manual, and gives the record that it prints. */
function playThroughLibrary(folder: string): string {
  const example = /```ts\n(.*?)```/s.exec(readFileSync(join(CHECKOUT, 'docs/library.md'), 'utf8'))?.[1];
  assert.ok(example, 'docs/library.md has no example');
  const typesAreReal = "// @ts-expect-error\nconst refused = () => presetRules('poker');\n";
  writeFileSync(join(folder, 'play.ts'), example + typesAreReal);
  run(folder, join(CHECKOUT, 'node_modules/.bin/tsc'), [
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'play.ts',
  ]);
  return run(folder, process.execPath, ['play.js']);
}

function checkCommands(folder: string, record: string): void {
  const installed = (args: string, input?: string): string => run(folder, join(folder, BIN), args.split(' '), input);
  const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8')) as { version: string };
  for (const command of COMMANDS) {
    assert.match(installed(`${command} --help`), new RegExp(`Examples?:\\n.*kings-corner ${command}`, 's'));
    assert.equal(installed(`${command} --version`).trim(), version);
  }
  assert.equal(JSON.parse(installed('replay --json -', record)).phase, 'match-over');
  assert.ok(JSON.parse(installed('review --json --seat 1 -', record)).reviews[0].turns.length > 0);
  const request = JSON.stringify({ ...BOT_REQUEST, opening: BOT_REQUEST.piles });
  assert.deepEqual(JSON.parse(installed('bot --level expert', `${request}\n`)).moves, ['8H>N', '7S>N', '6D>N', '5C>N']);
  assert.match(installed('arena --bots expert,casual --rules bicycle --games 20 --seed 1'), /expert.*%/);
}

/** Plays the expert, in the page and on the installed server. */
function checkServe(installed: string): void {
  execFileSync(
    join(CHECKOUT, 'node_modules/.bin/playwright'),
    ['test', 'installed.spec', '--workers=1', '--output=test-results/install'],
    {
      cwd: CHECKOUT,
      env: { ...process.env, KINGS_CORNER_COMMAND: join(installed, 'dist/cli/main.js') },
      stdio: 'inherit',
    },
  );
}

function useEveryPart(folder: string): void {
  checkCommands(folder, playThroughLibrary(folder));
  checkServe(join(folder, INSTALLED));
}

/** Installs into a new project, and gives its folder. */
function install(name: string, source: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', ['install', '--allow-git=root', '--prefer-offline', '--no-audit', '--no-fund', source]);
  checkContents(join(folder, INSTALLED));
  return folder;
}

const scratch = mkdtempSync(join(tmpdir(), 'kings-corner-install-'));
try {
  const packed = run(CHECKOUT, 'npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', scratch]);
  const fromTarball = install('tarball', join(scratch, packed.trim().split('\n').at(-1) as string));
  // The browser tests have played on these bytes, so they need not all be run again.
  assert.deepEqual(digestsOf(join(fromTarball, INSTALLED, 'dist')), digestsOf(join(CHECKOUT, 'dist')));
  useEveryPart(fromTarball);
  console.log('Installed from a tarball, every part works');

  const fromGit = install('git', `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}`);
  if (run(CHECKOUT, 'git', ['status', '--porcelain']) === '') {
    assert.deepEqual(digestsOf(join(fromGit, INSTALLED)), digestsOf(join(fromTarball, INSTALLED)));
    assert.deepEqual(packagesIn(fromGit), packagesIn(fromTarball));
    assert.match(run(fromGit, join(fromGit, BIN), ['--help']), /Usage: kings-corner/);
    console.log('Installed from a git URL, it is the same, file for file');
  } else {
    useEveryPart(fromGit);
    console.log('Installed from a git URL, every part works');
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
