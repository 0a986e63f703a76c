import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const BUILT_COMMAND = fileURLToPath(new URL('dist/cli/main.js', import.meta.url));
/** tsx would take ten seconds to read the compiler that this test imports. */
const KERNEL_TEST = 'scripts/compile-kernel.test.ts';

export default defineConfig(({ mode }) => {
  const common = {
    // Guards against hangs, not speed tests: speed is shown by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: ['src/random/testing/setup.ts'],
    // `npm run test:unit` has just made the build, which starts much sooner than the source.
    env: mode === 'built' ? { KINGS_CORNER_COMMAND: BUILT_COMMAND } : {},
  };
  return {
    test: {
      // The server's tests mostly wait, so one worker more than there are cores keeps them all busy.
      maxWorkers: Math.min(availableParallelism() + 1, 8),
      reporters: ['default', './src/server/testing/skipped-reporter.ts'],
      projects: [
        {
          test: {
            ...common,
            name: 'node',
            include: ['{src,training,bench,scripts,deploy}/**/*.test.ts'],
            exclude: ['src/web/**', KERNEL_TEST],
            // These modules keep no state, so each worker loads them once and not for every file.
            isolate: false,
            restoreMocks: true,
            // Node loads the source itself: Vitest would turn each use of an import into a call, which slows the bots.
            execArgv: ['--import', 'tsx'],
            server: { deps: { external: [/(?<!\.test)\.ts$/] } },
          },
        },
        { test: { ...common, name: 'isolated', include: ['src/web/**/*.test.{ts,tsx}', KERNEL_TEST] } },
      ],
    },
  };
});
