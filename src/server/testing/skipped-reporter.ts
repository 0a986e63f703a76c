import type { Reporter, TestModule } from 'vitest/node';

/** Names every skipped test at the end of a run, so that a pass is never taken for more than it is. */
export default class SkippedReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')].map((test) => test.fullName));
    if (skipped.length === 0) return;
    console.log(['These tests were skipped:', ...skipped.map((name) => `  - ${name}`)].join('\n'));
    if (skipped.some((name) => /nginx|caddy|pgbouncer/.test(name))) {
      console.log('Those that name nginx, caddy or pgbouncer need that program, which .ci/run installs.');
    }
    if (!process.env.TEST_DATABASE_URL && skipped.some((name) => name.includes('postgres'))) {
      console.log('To run those on postgres, set TEST_DATABASE_URL to a PostgreSQL where it may create databases.\n');
    }
  }
}
