import * as v from 'valibot';
import { fail, ok, type Result } from '../../../rules/result.ts';

/** How a value is written down, in the browser's storage and in a backup alike. */
export interface Format<Value> {
  /** Raising it needs a step in `unseal` that upgrades older data, which must keep opening. */
  readonly version: number;
  /** Checks stored data and makes the value from it. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The data to store for a value, if that is not the value itself. */
  readonly serialize?: (value: Value) => unknown;
}

const EnvelopeSchema = v.object({ version: v.number(), data: v.unknown() });

export interface Unreadable {
  readonly reason: 'damaged' | 'newer';
  /** The keys that lead to the fault in the data. */
  readonly path: readonly unknown[];
}

export function seal<Value>(format: Format<Value>, value: Value): v.InferOutput<typeof EnvelopeSchema> {
  return { version: format.version, data: format.serialize ? format.serialize(value) : value };
}

export function unseal<Value>(format: Format<Value>, envelope: unknown): Result<Value, Unreadable> {
  if (!v.is(EnvelopeSchema, envelope) || envelope.version < format.version)
    return fail({ reason: 'damaged', path: [] });
  if (envelope.version > format.version) return fail({ reason: 'newer', path: [] });
  const data = v.safeParse(format.schema, envelope.data, { abortEarly: true });
  if (data.success) return ok(data.output);
  return fail({ reason: 'damaged', path: data.issues[0].path?.map(({ key }) => key) ?? [] });
}
