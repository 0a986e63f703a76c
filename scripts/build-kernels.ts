import { writeFileSync } from 'node:fs';
import { compileKernel, KERNELS } from './compile-kernel.ts';

for (const { source, generated } of KERNELS) writeFileSync(generated, await compileKernel(source));
