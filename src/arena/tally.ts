/** One bot's sums over some rounds. Tallies of different rounds add up. */
export interface Tally {
  rounds: number;
  games: number;
  /** In sixtieths, which two to six joint winners split evenly, so the order of adding cannot change the sum. */
  wins: number;
  /** Sums over rounds of wins², wins × games and games², for the spread between rounds. */
  winsSquared: number;
  winsByGames: number;
  gamesSquared: number;
  deals: number;
  penalties: number;
  turns: number;
  totalMs: number;
  longestMs: number;
  /** How many turns fell in each step of a logarithmic scale of time. */
  turnsByTime: number[];
}

/** How one bot did. */
export interface Standing {
  /** Its share of the games won, from 0 to 1. A shared win is split. */
  readonly share: number;
  /** The 95% interval of the share. */
  readonly interval: readonly [number, number];
  /** The value of the cards that it was left with, for each deal. */
  readonly meanPenalty: number;
  readonly turnsPerDeal: number;
  /** Milliseconds for a turn. */
  readonly thinkMs: { readonly mean: number; readonly p99: number; readonly max: number };
}

const WHOLE_WIN = 60;
const Z_95 = 1.96;
const SHORTEST_MS = 0.001;
const TIME_STEP = 1.05;
const TIME_STEPS = 400;
/** With fewer rounds than this, their spread is too uncertain to narrow the interval by. */
const ENOUGH_ROUNDS = 30;

const SUMS = [
  'rounds',
  'games',
  'wins',
  'winsSquared',
  'winsByGames',
  'gamesSquared',
  'deals',
  'penalties',
  'turns',
  'totalMs',
] as const;

export function emptyTally(): Tally {
  const sums = Object.fromEntries(SUMS.map((name) => [name, 0])) as Record<(typeof SUMS)[number], number>;
  return { ...sums, longestMs: 0, turnsByTime: Array<number>(TIME_STEPS).fill(0) };
}

export function addTally(total: Tally, part: Tally): void {
  for (const name of SUMS) total[name] += part[name];
  total.longestMs = Math.max(total.longestMs, part.longestMs);
  for (const [step, turns] of part.turnsByTime.entries()) total.turnsByTime[step] += turns;
}

export function noteShare(tally: Tally, won: number, games: number): void {
  const wins = Math.round(won * WHOLE_WIN);
  tally.rounds++;
  tally.games += games;
  tally.wins += wins;
  tally.winsSquared += wins * wins;
  tally.winsByGames += wins * games;
  tally.gamesSquared += games * games;
}

export function noteThinking(tally: Tally, ms: number): void {
  const step = Math.ceil(Math.log(Math.max(1, ms / SHORTEST_MS)) / Math.log(TIME_STEP));
  tally.turns++;
  tally.totalMs += ms;
  tally.longestMs = Math.max(tally.longestMs, ms);
  tally.turnsByTime[Math.min(TIME_STEPS - 1, step)]++;
}

/**
 * Games on the same decks are not independent. This is how many independent games would give the spread that the
 * rounds show.
 */
function effectiveGames(tally: Tally, share: number): number {
  const mean = share * WHOLE_WIN;
  const spread = (tally.winsSquared - 2 * mean * tally.winsByGames + mean ** 2 * tally.gamesSquared) / WHOLE_WIN ** 2;
  if (tally.rounds < ENOUGH_ROUNDS || spread < 1e-6) return tally.games;
  return (share * (1 - share) * tally.games ** 2 * (tally.rounds - 1)) / (spread * tally.rounds);
}

function wilsonInterval(share: number, games: number): [number, number] {
  const pull = Z_95 ** 2 / games;
  const middle = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, Math.min(share, middle - half)), Math.min(1, Math.max(share, middle + half))];
}

/** The time within which 99 turns in 100 were answered, rounded up by at most one step of the scale. */
function slowTurnMs({ turns, turnsByTime, longestMs }: Tally): number {
  let step = 0;
  for (let counted = turnsByTime[0]; counted < 0.99 * turns; counted += turnsByTime[step]) step++;
  return Math.min(longestMs, SHORTEST_MS * TIME_STEP ** step);
}

export function thinkingOf(tally: Tally): Standing['thinkMs'] {
  return { mean: tally.totalMs / Math.max(1, tally.turns), p99: slowTurnMs(tally), max: tally.longestMs };
}

export function standingOf(tally: Tally): Standing {
  const share = tally.wins / WHOLE_WIN / tally.games;
  return {
    share,
    interval: wilsonInterval(share, effectiveGames(tally, share)),
    meanPenalty: tally.penalties / tally.deals,
    turnsPerDeal: tally.turns / tally.deals,
    thinkMs: thinkingOf(tally),
  };
}

/** Such as `94.1% (93.2 to 94.9)`. */
export function describeShare({ share, interval: [low, high] }: Standing): string {
  const percent = (part: number): string => (100 * part).toFixed(1);
  return `${percent(share)}% (${percent(low)} to ${percent(high)})`;
}
