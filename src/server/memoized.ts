import type { Turn } from '../rules/state.ts';
import type { Pieces } from './json.ts';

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

/** A longer piece of text is left as it is. Copied at every turn, the whole would soon bring on a full collection. */
const PIECE_LENGTH = 300;

/** Writes a deal's turns. A turn stands for all those before it, and only the latest one's text is kept. */
export function memoizedTurns(write: (turn: Turn) => string, separator: string): (turns: readonly Turn[]) => Pieces {
  const texts = new WeakMap<Turn, Pieces>();
  function extended(pieces: Pieces, turn: Turn): Pieces {
    const last = pieces[pieces.length - 1];
    if (last.length > PIECE_LENGTH) return pieces.concat(separator + write(turn));
    return pieces.with(-1, [last, write(turn)].join(separator));
  }
  return (turns) => {
    const [previous, last] = [turns.at(-2), turns.at(-1)];
    if (!last) return [];
    const known = texts.get(last);
    if (known) return known;
    const start = previous && texts.get(previous);
    const pieces = start ? extended(start, last) : [turns.map(write).join(separator)];
    if (previous) texts.delete(previous);
    texts.set(last, pieces);
    return pieces;
  };
}
