import * as v from 'valibot';

/** How a game on this device is laid out for its players. It is kept beside the match, and is no part of its record. */
export const TableOptionsSchema = v.object({
  /** By seat, the face that a person chose. */
  faces: v.optional(v.array(v.nullable(v.string()))),
  /** The seats that get the help for young players, whatever the settings say. */
  helped: v.optional(v.array(v.number())),
  /** In pass-and-play, whether a hand shows as soon as its turn comes, with no hand-over. */
  openHands: v.optional(v.boolean()),
  /** What the family calls these rules. */
  rulesName: v.optional(v.string()),
  /** Whether chance chose who leads the first deal. The table then shows the draw. */
  leaderDrawn: v.optional(v.boolean()),
});

export type TableOptions = v.InferOutput<typeof TableOptionsSchema>;
