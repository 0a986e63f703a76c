/** A chance in whole percent. Only what has happened is 0 or 100. */
export function wholePercent(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}
