import * as v from 'valibot';
import type { Match } from '../../../record/match.ts';
import { parseRecord } from '../../../record/read.ts';
import { printRules } from '../../../record/rules-text.ts';
import { printRecord } from '../../../record/write.ts';
import { StoredPlayers } from '../storage/schemas.ts';

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

/** An id goes into addresses, which cannot hold every string. */
export const MatchIdSchema = v.pipe(v.string(), v.regex(/^[ -~]+$/));

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** All that the list and the statistics need, so that neither replays a match. */
const OutcomeSchema = v.pipe(
  v.object({
    players: StoredPlayers,
    rules: v.string(),
    deals: Count,
    scores: v.array(Count),
    /** Empty if the match was left unfinished. */
    winners: v.array(Count),
  }),
  v.check(({ players, scores }) => scores.length === players.length),
  v.check(({ players, winners }) => winners.length <= players.length && winners.every((seat) => seat < players.length)),
);

type Outcome = v.InferOutput<typeof OutcomeSchema>;

export function outcomeOf({ players, deal }: Match): Outcome {
  const { rules, number, scores, winners } = deal;
  return { players: [...players], rules: printRules(rules), deals: number, scores: [...scores], winners: [...winners] };
}

export const FinishedMatchSchema = v.pipe(
  v.object({
    id: MatchIdSchema,
    endedAt: v.pipe(Count, v.maxValue(END_OF_TIME)),
    source: v.picklist(['local', 'daily', 'online', 'imported']),
    /** Where this device's player sat, if the seats alone do not tell. */
    seat: v.optional(Count),
    /** A `.kic` record; null once it has had to make room. */
    record: v.nullable(v.string()),
    outcome: v.optional(OutcomeSchema),
  }),
  v.rawTransform(({ dataset: { value: entry }, addIssue, NEVER }) => {
    if (entry.outcome) return { ...entry, outcome: entry.outcome };
    const match = parseRecord(entry.record ?? '');
    if (match.ok) return { ...entry, outcome: outcomeOf(match.value) };
    addIssue();
    return NEVER;
  }),
);

export type FinishedMatch = Readonly<v.InferOutput<typeof FinishedMatchSchema>>;

export function entryOf(id: string, match: Match, source: FinishedMatch['source'], endedAt: number): FinishedMatch {
  return { id, endedAt, source, record: printRecord(match), outcome: outcomeOf(match) };
}

export function isOver({ outcome }: FinishedMatch): boolean {
  return outcome.winners.length > 0;
}

/** The seat of this device's player; null if several people shared it, or none played. */
export function ownSeat({ seat, outcome }: FinishedMatch): number | null {
  const people = outcome.players.flatMap(({ bot }, index) => (bot ? [] : [index]));
  return seat ?? (people.length === 1 ? people[0] : null);
}
