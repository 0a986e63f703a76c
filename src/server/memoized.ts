import type { Turn } from '../rules/state.ts';

// Every move stores and sends the whole deal, so what the move has not changed is written out only once.

export function memoized<Key extends object>(write: (key: Key) => string): (key: Key) => string {
  const texts = new WeakMap<Key, string>();
  return (key) => {
    let text = texts.get(key);
    if (text === undefined) {
      text = write(key);
      texts.set(key, text);
    }
    return text;
  };
}

/** Writes a deal's turns. A turn stands for all those before it, and only the latest one's text is kept. */
export function memoizedTurns(write: (turn: Turn) => string, separator: string): (turns: readonly Turn[]) => string {
  const texts = new WeakMap<Turn, string>();
  return (turns) => {
    const [previous, last] = [turns.at(-2), turns.at(-1)];
    if (!last) return '';
    const known = texts.get(last);
    if (known !== undefined) return known;
    const start = previous && texts.get(previous);
    const text = (start ? [start, write(last)] : turns.map(write)).join(separator);
    if (previous) texts.delete(previous);
    texts.set(last, text);
    return text;
  };
}
