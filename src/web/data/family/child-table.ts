import * as v from 'valibot';
import { LEVELS, type Player } from '../../../record/players.ts';
import type { TableOptions } from '../settings/table-options.ts';
import { defineStore } from '../storage/store.ts';
import { facesOf, NEW_PERSON, PeopleSchema, seatOf } from './people.ts';

/** The levels that overlook plays, so that a child can win. */
export const GENTLE_LEVELS = LEVELS.slice(0, LEVELS.indexOf('casual'));

const ChildTableSchema = v.object({
  people: PeopleSchema,
  bots: v.array(v.picklist(LEVELS)),
  openHands: v.boolean(),
});

export type ChildTable = v.InferOutput<typeof ChildTableSchema>;

/** What "With a child" was last set to. */
export const childTable = defineStore<ChildTable>({
  name: 'child-table',
  version: 1,
  schema: ChildTableSchema,
  empty: { people: [{ ...NEW_PERSON, isHelped: true }, NEW_PERSON], bots: [], openHands: true },
});

export function seatsOf({ people, bots }: ChildTable): Player[] {
  return [...people.map(seatOf), ...bots.map((bot) => ({ name: '', bot }))];
}

export function optionsOf({ people, openHands }: ChildTable): TableOptions {
  const helped = people.flatMap(({ isHelped }, seat) => (isHelped ? [seat] : []));
  return { faces: facesOf(people), helped, openHands };
}
