import { writeFileSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { casual } from '../src/bots/casual.ts';
import { EXPERT, planner } from '../src/bots/planner.ts';
import { loadNetwork } from '../src/bots/value/weights.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { CALIBRATION } from '../src/coach/calibration.generated.ts';
import { type Calibration, type Fit, OPPONENTS, type Opponents } from '../src/coach/chance.ts';
import { loadCoach } from '../src/coach/coach.ts';
import { seededRandom } from '../src/random/seeded.ts';
import type { Random } from '../src/rules/deck.ts';
import { presetRules, type Rules } from '../src/rules/options.ts';
import { fitTrails, type Prediction, predictionsOf, type Tenth, tenthsOf } from './calibration-fit.ts';
import { playTrails, type Trail } from './calibration-games.ts';

const OUTPUT = new URL('../src/coach/calibration.generated.ts', import.meta.url);
/** By number of players, the part of the deals that is played at that size of table. */
const TABLE_PARTS = { 2: 0.3, 3: 0.2, 4: 0.2, 5: 0.15, 6: 0.15 };
const FITTED_RULES = [presetRules('bicycle'), presetRules('classic')];
const OTHER_RULES = [
  ...(['pagat', 'wikipedia', 'jaques', 'chips'] as const).map((preset) => presetRules(preset)),
  ...([{ jokers: 2 }, { 'draw-count': 2 }, { hand: 4 }, { 'corner-build': 'suit' }] as const).map((options) =>
    presetRules('bicycle', options),
  ),
];
const OTHER_RULES_PART = 0.2;
const ALLOWED_GAP = 0.05;
/** A tenth with fewer shows chance more than calibration. */
const ENOUGH_PREDICTIONS = 300;

const { deals, seed, fit, full } = new Command('npm run bench:calibration --')
  .description("Measure how often the review's winning chances come true")
  .option('--deals <n>', 'deals against each kind of opponent', wholeNumber(100, 1_000_000), 16_000)
  .option('--seed <n>', 'the seed of the cards', wholeNumber(0, 2 ** 30), 1)
  .option('--fit', 'first fit the chances again, on as many other deals, and store the fit')
  .option('--full', 'let the expert use all its search, which is slow; other rules are then left out')
  .addHelpText('after', '\nExample:\n  npm run bench:calibration -- --fit')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ deals: number; seed: number; fit?: boolean; full?: boolean }>();

const { judge, expert: fullExpert } = await loadCoach();
// The expert's look-ahead and ending solver take a hundred times as long as the rest, so bulk games do without them.
const expert = full ? fullExpert : planner(await loadNetwork(), { ...EXPERT, lookAheadTurns: 0, endingBoards: 0 });
const bar = new SingleBar({ clearOnComplete: true });
bar.start(Math.round(OPPONENTS.length * deals * (1 + (full ? 0 : OTHER_RULES_PART) + Number(fit ?? false))), 0);

/** `total` deals, shared out over the sizes of table and the rules, and grouped by the size of table. */
function play(opponents: Opponents, total: number, ruleSets: Rules[], random: Random): [number, Trail[][]][] {
  return Object.entries(TABLE_PARTS).map(([size, part]) => {
    const count = Math.ceil((total * part) / ruleSets.length);
    const table = { judge, expert, opponent: { casual, expert }[opponents], players: Number(size) };
    const played = ruleSets.flatMap((rules) => playTrails({ ...table, rules }, count, random));
    bar.increment(played.length);
    return [table.players, played];
  });
}

function fitAll(random: Random): Calibration {
  const fits = (opponents: Opponents): Record<number, Fit> =>
    Object.fromEntries(
      play(opponents, deals, FITTED_RULES, random).map(([size, played]) => [size, fitTrails(played.flat())]),
    );
  const calibration = { casual: fits('casual'), expert: fits('expert') };
  const head = "// Written by `npm run bench:calibration -- --fit`.\nimport type { Calibration } from './chance.ts';";
  writeFileSync(OUTPUT, `${head}\n\nexport const CALIBRATION: Calibration = ${JSON.stringify(calibration)};\n`);
  return calibration;
}

const percent = (share: number): string => (100 * share).toFixed(1);
const gapOf = ({ happened, predicted }: Tenth): number => Math.abs(happened - predicted);

function worstGap(name: string, predictions: Prediction[][]): string {
  const filled = tenthsOf(predictions).filter((tenth) => tenth.predictions >= ENOUGH_PREDICTIONS);
  if (filled.length === 0) return `${name}: too few predictions`;
  const worst = filled.reduce((one, other) => (gapOf(other) > gapOf(one) ? other : one));
  const where = `near ${percent(worst.predicted)}%, ${worst.predictions} predictions`;
  return `${name}, ${predictions.length} deals: widest gap ${percent(gapOf(worst))} ± ${percent(worst.margin)} (${where})`;
}

// Odd seeds fit and even seeds measure, so no measured deal has been fitted on.
const calibration = fit ? fitAll(seededRandom(2 * seed + 1)) : CALIBRATION;
const random = seededRandom(2 * seed);
const report = OPPONENTS.flatMap((opponents) => {
  const predict = (total: number, ruleSets: Rules[]): [number, Prediction[][]][] =>
    play(opponents, total, ruleSets, random).map(([size, played]) => [
      size,
      played.map((trails) => predictionsOf(calibration[opponents][size], trails)),
    ]);
  const pooled = (bySize: [number, Prediction[][]][]): Prediction[][] => bySize.flatMap(([, each]) => each);
  const bySize = predict(deals, FITTED_RULES);
  const tenths = tenthsOf(pooled(bySize));
  if (tenths.some((tenth) => gapOf(tenth) > ALLOWED_GAP)) process.exitCode = 1;
  return [
    `\nAgainst ${opponents} opponents\n| Predicted, % | Came true, % | Predictions |`,
    ...tenths.map(
      ({ predicted, happened, margin, predictions }) =>
        `| ${percent(predicted)} | ${percent(happened)} ± ${percent(margin)} | ${predictions} |`,
    ),
    worstGap('All tables', pooled(bySize)),
    ...bySize.map(([size, predictions]) => worstGap(`${size} players`, predictions)),
    ...(full ? [] : [worstGap('Other rules', pooled(predict(deals * OTHER_RULES_PART, OTHER_RULES)))]),
  ];
});
bar.stop();
console.log(report.join('\n'));
