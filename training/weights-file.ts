import { readFileSync, writeFileSync } from 'node:fs';
import type { Network } from '../src/bots/value/network.ts';
import { packWeights, unpackNetwork } from '../src/bots/value/weights.ts';

const SHIPPED = new URL('../src/bots/value/weights.generated.ts', import.meta.url);

function checkpointFile(name: string): URL {
  return new URL(`./checkpoints/${name}.txt`, import.meta.url);
}

export function saveShipped({ weights }: Network): void {
  writeFileSync(
    SHIPPED,
    `// Written by \`npm run train\`.\nexport const WEIGHTS: string =\n  '${packWeights(weights)}';\n`,
  );
}

export function saveCheckpoint(name: string, { weights }: Network): void {
  writeFileSync(checkpointFile(name), packWeights(weights));
}

export function loadCheckpoint(name: string): Network {
  return unpackNetwork(readFileSync(checkpointFile(name), 'utf8'));
}
