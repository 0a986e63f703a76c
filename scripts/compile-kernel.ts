import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const ROOT = new URL('../', import.meta.url);
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory'];

/** Each AssemblyScript source, and the module that carries its bytes to Node, the bundler and the tests alike. */
export const KERNELS = [
  { source: 'kernels/network.ts', generated: new URL('src/bots/value/kernel.generated.ts', ROOT) },
  { source: 'kernels/training.ts', generated: new URL('training/kernel.generated.ts', ROOT) },
];

/** The text of the generated module. */
export async function compileKernel(source: string): Promise<string> {
  let bytes = '';
  const { error, stderr } = await asc.main([source, '--baseDir', fileURLToPath(ROOT), '-o', 'kernel.wasm', ...FLAGS], {
    writeFile: (_name, contents) => {
      bytes = Buffer.from(contents).toString('base64');
    },
  });
  if (error) throw new Error(`${source} does not compile:\n${stderr.toString()}`);
  return `// Compiled from ${source} by \`npm run build:kernels\`.\nexport const KERNEL: string =\n  '${bytes}';\n`;
}
