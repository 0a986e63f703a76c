import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Network } from '../src/bots/value/network.ts';
import { packWeights, unpackNetwork } from '../src/bots/value/weights.ts';

const SHIPPED = new URL('../src/bots/value/weights.generated.ts', import.meta.url);
const CHECKPOINTS = new URL('./checkpoints/', import.meta.url);

export function saveShipped({ weights }: Network): void {
  writeFileSync(
    SHIPPED,
    `// Written by \`npm run train\`.\nexport const WEIGHTS: string =\n  '${packWeights(weights)}';\n`,
  );
}

export function saveCheckpoint({ weights }: Network, deals: number): void {
  mkdirSync(CHECKPOINTS, { recursive: true });
  writeFileSync(new URL(`${deals}.txt`, CHECKPOINTS), packWeights(weights));
}

/** The kept networks, earliest first, each with the number of deals that it had played. */
export function loadCheckpoints(): { deals: number; network: Network }[] {
  return readdirSync(CHECKPOINTS)
    .map((file) => ({
      deals: Number.parseInt(file, 10),
      network: unpackNetwork(readFileSync(new URL(file, CHECKPOINTS), 'utf8')),
    }))
    .sort((left, right) => left.deals - right.deals);
}
