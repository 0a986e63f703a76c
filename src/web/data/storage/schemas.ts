import * as v from 'valibot';
import { LEVELS } from '../../../record/players.ts';
import { parseRecord } from '../../../record/read.ts';
import { parseRules } from '../../../record/rules-text.ts';
import type { Result } from '../../../rules/result.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../rules/setup.ts';

/** Stored text, read by one of the engine's parsers. */
function parsedBy<Value>(parse: (text: string) => Result<Value, { message: string }>): v.GenericSchema<string, Value> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const parsed = parse(dataset.value);
      if (parsed.ok) return parsed.value;
      addIssue({ message: parsed.error.message });
      return NEVER;
    }),
  );
}

export const StoredMatch = parsedBy(parseRecord);
export const StoredRules = parsedBy(parseRules);

export const StoredPlayers = v.pipe(
  v.array(v.object({ name: v.string(), bot: v.nullable(v.picklist(LEVELS)) })),
  v.minLength(MIN_PLAYERS),
  v.maxLength(MAX_PLAYERS),
);
