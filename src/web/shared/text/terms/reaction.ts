/** When a bot speaks up. `bigRun` is another player's long turn; the rest are about the bot itself. */
export type Moment = 'wentOut' | 'lost' | 'bigRun' | 'lowOnCards' | 'stuck';

/** A character's way of speaking. */
export type Voice = 'eager' | 'warm' | 'dry';

export type Sayings = Readonly<Record<Voice, Readonly<Record<Moment, readonly string[]>>>>;
