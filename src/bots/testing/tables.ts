import { OPTIONS } from '../../rules/options.ts';
import { tablesWith } from '../../rules/testing/arbitraries.ts';
import { SUPPORTED } from '../compact/support.ts';

const specs = Object.entries(SUPPORTED).map(([name, values]) => [
  name,
  Array.isArray(values) ? { values } : OPTIONS[name],
]);

/** Any table that the compact position can play. An option that it does not know leaves these tables as they are. */
export const anySupportedTable = tablesWith(Object.fromEntries(specs));
