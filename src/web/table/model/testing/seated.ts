import { printMove } from '../../../../record/notation.ts';
import { arrangedMatch } from '../../../../record/testing/arranged.ts';
import { END } from '../../../../rules/moves.ts';
import { movesOf } from '../../../../rules/state.ts';
import { PACES } from '../../../data/settings/pace.ts';
import { createLocalTable } from '../../../sessions/local/local-table.ts';
import { createActions } from '../actions.ts';
import { boardLayout } from '../layout.ts';
import { createTableStore } from '../store.ts';

export const PREFERENCES = {
  oneTap: true,
  autoEnd: true,
  mayEnd: true,
  childHelp: false,
  isEndAdvised: false,
  handOrder: 'rank',
  pace: PACES.normal,
};

export const PHONE = {
  board: boardLayout({ x: 5, y: 94, width: 350, height: 310 }, false),
  hand: { x: 5, y: 455, width: 350, height: 128 },
  seats: [
    { x: 25, y: 610 },
    { x: 90, y: 68 },
  ],
};

const USUAL = { hands: ['8H 7S 6D KS QH 3C JD', 'AS AH AD AC 2S 2C 9D'], sides: '9C 5D 4S JS', stock: '2D 9H 3S' };

/** Ann's table with no browser. Bo always passes, unless the test gives him a turn. */
export function seated(position = {}, preferences = {}, table = {}) {
  const match = arrangedMatch({ ...USUAL, ...position });
  const session = createLocalTable({ match, botTurn: async () => [END], ...table });
  session.start();
  const store = createTableStore(session, { ...PREFERENCES, ...preferences });
  store.connect();
  const actions = createActions(store, session);
  const sourceOf = (name) =>
    /^[NESW]+$/.test(name) ? { kind: 'pile', from: name } : { kind: 'card', card: name, key: name };
  let spot = 0;
  return {
    session,
    store,
    actions,
    /** Taps each card or pile in turn, at a place of its own unless `clientX` is given. */
    tap(names, clientX) {
      for (const name of names.split(' ')) {
        spot += 100;
        const tap = { timeStamp: Date.now(), clientX: clientX ?? spot, clientY: 0 };
        actions.touch(tap);
        if (name === 'stock') actions.pressStock(tap);
        else if (name !== 'felt') actions.press(sourceOf(name), tap);
      }
    },
    played: () => movesOf(session.get().view).map(printMove).join(' '),
  };
}
