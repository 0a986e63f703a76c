import * as v from 'valibot';

const KEY = 'kings-corner:arranged-hands';
/** Enough for every seat of one deal. */
const KEPT = 6;
const Stored = v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), v.array(v.string())])));

let hands: Map<string, readonly string[]> | undefined;

function load(): Map<string, readonly string[]> {
  try {
    return new Map(v.parse(Stored, sessionStorage.getItem(KEY)));
  } catch {
    return new Map();
  }
}

/** The order into which each hand was dragged. It outlives a reload, and is not worth a warning where it cannot. */
export const handArrangements = {
  get(hand: string): readonly string[] {
    hands ??= load();
    return hands.get(hand) ?? [];
  },
  set(hand: string, keys: readonly string[]): void {
    hands = new Map([...[...(hands ?? load())].filter(([other]) => other !== hand).slice(1 - KEPT), [hand, keys]]);
    try {
      sessionStorage.setItem(KEY, JSON.stringify([...hands]));
    } catch {
      // The order still holds for this page.
    }
  },
};
