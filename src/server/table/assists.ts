import type { Assist } from '../../protocol/table.ts';
import type { Deal } from '../../rules/state.ts';

/** Adds the moves between two states of one turn, which the server made for its player. */
export function withAssist(assists: readonly Assist[], by: Assist['by'], before: Deal, after: Deal): Assist[] {
  const turn = before.turns.length;
  const from = before.moves.length;
  const to = (after.turns[turn] ?? after).moves.length;
  const last = assists.at(-1);
  const goesOn = last?.turn === turn && last.by === by && last.to === from;
  return goesOn ? assists.with(-1, { ...last, to }) : [...assists, { turn, from, to, by }];
}

/** What is left of them after an undo. */
export function assistsWithin(assists: readonly Assist[], { turns, moves }: Deal): Assist[] {
  return assists
    .map((assist) => (assist.turn < turns.length ? assist : { ...assist, to: Math.min(assist.to, moves.length) }))
    .filter(({ from, to }) => from < to);
}
