import { anyTable } from '../../rules/testing/arbitraries.ts';
import { nearestSupported } from '../compact/support.ts';

/** Any table that the compact position can play. */
export const anySupportedTable = anyTable.map((table) => ({ ...table, rules: nearestSupported(table.rules) }));
