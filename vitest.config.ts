import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,training,bench,scripts}/**/*.test.{ts,tsx}'],
    // A guard against hangs, not a speed test: speed is shown by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ['default', './src/server/testing/skipped-reporter.ts'],
  },
});
