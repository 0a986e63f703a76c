import fc from 'fast-check';
import { expect, it } from 'vitest';
import { undoMove } from '../../../rules/play.ts';
import { movesOf } from '../../../rules/state.ts';
import { anyTable, randomDeal } from '../../../rules/testing/arbitraries.ts';
import { viewOf } from '../../../rules/view.ts';
import { previewActions } from '../../sessions/online/preview.ts';
import { eventsBetween } from './events.ts';

/** Checks each move of random deals under any rules, as the mover previews it and as the engine then has it. */
function forEveryMove(check) {
  const property = fc.property(anyTable, (table) => {
    const deals = [...randomDeal(table)];
    deals.slice(1).forEach((after, index) => {
      const seat = deals[index].turn;
      const [before, move] = [viewOf(deals[index], seat), movesOf(after).at(-1)];
      check({ before, move, after, real: viewOf(after, seat), preview: previewActions(before, [move], new Map()) });
    });
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
}

it('shows a card or a pile exactly as the server will, and its undo too', () => {
  forEveryMove(({ before, move, after, real, preview }) => {
    if (move.kind === 'end' || after.result) return;
    expect(preview).toEqual({ view: real, isComplete: true });
    const undone = previewActions(before, [move, { kind: 'undo' }], new Map());
    expect(undone).toEqual({ view: viewOf(undoMove(after), before.seat), isComplete: true });
  });
});

it('passes the turn on as the server will, with nothing that must be taken back', () => {
  forEveryMove(({ before, move, after, real, preview }) => {
    if (move.kind !== 'end' || after.result) return;
    expect(preview.view.turn).toBe(real.turn);
    expect(preview.view.hand).toEqual(before.hand);
    const corrections = eventsBetween(preview.view, real).map(({ kind }) => kind);
    expect(corrections.filter((kind) => !['draw', 'king', 'recycle'].includes(kind))).toEqual([]);
    if (before.rules.draw === 'start' && before.rules['drawn-king'] === 'keep') {
      expect(preview.view).toEqual(real);
    }
  });
});

it('waits for the server exactly when a move ends the deal', () => {
  forEveryMove(({ after, preview }) => expect(preview.isComplete).toBe(after.result === null));
});
