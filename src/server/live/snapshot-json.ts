import type { TableSnapshot } from '../../protocol/table.ts';
import type { SeatView } from '../../rules/view.ts';
import { bytesOf, jsonWith, type Pieces } from '../json.ts';
import { memoized, memoizedTurns } from '../memoized.ts';

const constantJson = memoized<object>(JSON.stringify);
const turnsJson = memoizedTurns((turn) => JSON.stringify(turn), ',');

function viewJson(view: SeatView): Pieces {
  const { rules, opening, turns } = view;
  const constants = ['"rules":', constantJson(rules), ',"opening":', constantJson(opening)];
  const fields = constants.concat(',"turns":[', turnsJson(turns), ']');
  return jsonWith({ ...view, rules: undefined, opening: undefined, turns: undefined }, fields);
}

/** Reads the same as `JSON.stringify`'s text in UTF-8, but what the last move has not changed is not written anew. */
export function snapshotJson(table: TableSnapshot): Uint8Array {
  const fields = ['"rules":', constantJson(table.rules), ',"view":'].concat(table.view ? viewJson(table.view) : 'null');
  return bytesOf(jsonWith({ ...table, rules: undefined, view: undefined }, fields));
}
