import type { TableSnapshot } from '../../protocol/table.ts';
import type { SeatView } from '../../rules/view.ts';
import { jsonWith } from '../json.ts';
import { memoized, memoizedTurns } from '../memoized.ts';

const constantJson = memoized<object>(JSON.stringify);
const turnsJson = memoizedTurns((turn) => JSON.stringify(turn), ',');

function viewJson(view: SeatView): string {
  const { rules, opening, turns } = view;
  const fields = `"rules":${constantJson(rules)},"opening":${constantJson(opening)},"turns":[${turnsJson(turns)}]`;
  return jsonWith({ ...view, rules: undefined, opening: undefined, turns: undefined }, fields);
}

/** Reads the same as `JSON.stringify`'s text, but what the last move has not changed is not written anew. */
export function snapshotJson(table: TableSnapshot): string {
  const fields = `"rules":${constantJson(table.rules)},"view":${table.view && viewJson(table.view)}`;
  return jsonWith({ ...table, rules: undefined, view: undefined }, fields);
}
