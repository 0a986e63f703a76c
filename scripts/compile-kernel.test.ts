import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compileKernel, KERNELS } from './compile-kernel.ts';

it.each(KERNELS)('the committed module is what $source compiles to', async ({ source, generated }) => {
  const committed = readFileSync(generated, 'utf8').replaceAll('\r\n', '\n');
  expect(committed, 'Run `npm run build:kernels`').toBe(await compileKernel(source));
});
