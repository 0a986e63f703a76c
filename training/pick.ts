import type { Random } from '../src/rules/deck.ts';

/** Picks an item with the chance of its weight, out of a hundred. */
export function pick<const Item>(random: Random, choices: readonly (readonly [number, Item])[], otherwise: Item): Item {
  let roll = random(100);
  for (const [weight, item] of choices) {
    roll -= weight;
    if (roll < 0) return item;
  }
  return otherwise;
}
