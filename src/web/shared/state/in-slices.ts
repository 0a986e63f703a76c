/** Long work leaves the page this often, so that it stays alive. */
const SLICE_MS = 30;

/** Told the share that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** `Array.map`, for work that may take seconds. */
export async function mapInSlices<Item, Mapped>(
  items: readonly Item[],
  map: (item: Item) => Mapped,
  onProgress?: OnProgress,
): Promise<Mapped[]> {
  const mapped: Mapped[] = [];
  let since = performance.now();
  for (const item of items) {
    mapped.push(map(item));
    if (performance.now() - since < SLICE_MS) continue;
    onProgress?.(mapped.length / items.length);
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  return mapped;
}
