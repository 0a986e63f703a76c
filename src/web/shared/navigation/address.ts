/** The index of an item that an address counts from 1; `otherwise` if it names none of the `count` there are. */
export function indexFrom(segment: string | undefined, count: number, otherwise = 0): number {
  const number = Number(segment);
  return Number.isInteger(number) && number >= 1 && number <= count ? number - 1 : otherwise;
}

export function segmentsFor(...indexes: number[]): string[] {
  return indexes.map((index) => String(index + 1));
}
