import * as v from 'valibot';
import { parseMove } from '../../../record/notation.ts';
import { ACE, KING, rankNumber } from '../../../rules/cards.ts';
import type { Move } from '../../../rules/moves.ts';
import { CORNERS, isCorner } from '../../../rules/piles.ts';
import { Count, Moment } from '../storage/schemas.ts';
import { defineStore } from '../storage/store.ts';
import { countedSeat, dealLinesOf, type Entry } from './entry.ts';

const WHOLE_HAND = 7;

/** A finished deal, as one seat played it. */
interface OwnDeal {
  readonly turns: readonly (readonly Move[])[];
  readonly players: number;
  readonly isWon: boolean;
  readonly isImpasse: boolean;
  /** The deals of the match, if this was its last and the seat won them all; otherwise 0. */
  readonly swept: number;
}

function lays(rank: number): (move: Move) => boolean {
  return (move) => move.kind === 'card' && rankNumber(move.card) === rank;
}

function countOf(kind: Move['kind'], moves: readonly Move[]): number {
  return moves.filter((move) => move.kind === kind).length;
}

function reachesEveryCorner(moves: readonly Move[]): boolean {
  return CORNERS.every((corner) => moves.some((move) => move.kind !== 'end' && move.to === corner));
}

function playedWholeHand({ turns, isWon, isImpasse }: OwnDeal): boolean {
  const cards = turns.map((moves) => countOf('card', moves)).filter((count) => count > 0);
  return isWon && !isImpasse && cards.length === 1 && cards[0] >= WHOLE_HAND;
}

/** The trophies that one deal can earn, the commonest first. */
const FEATS = {
  'king-to-ace': ({ turns }) =>
    turns.some((moves) => moves.some((move) => move.kind === 'card' && lays(ACE)(move) && isCorner(move.to))),
  'three-piles': ({ turns }) => turns.some((moves) => countOf('pile', moves) >= 3),
  'big-table': ({ isWon, players }) => isWon && players >= 4,
  impasse: ({ isWon, isImpasse }) => isWon && isImpasse,
  'out-on-a-king': ({ turns }) => (turns.at(-1) ?? []).slice(-1).some(lays(KING)),
  'three-kings': ({ turns }) => turns.some((moves) => moves.filter(lays(KING)).length >= 3),
  'whole-hand': playedWholeHand,
  'four-corners': ({ turns }) => turns.some(reachesEveryCorner),
  sweep: ({ swept }) => swept >= 3,
} satisfies Record<string, (deal: OwnDeal) => boolean>;

export type Feat = keyof typeof FEATS;
export const FEAT_NAMES = Object.keys(FEATS) as readonly Feat[];

const OccasionSchema = v.object({ at: Moment, id: v.string(), deal: Count });
export type KeptTrophies = Readonly<Record<string, v.InferOutput<typeof OccasionSchema>>>;

/** By trophy, the match and the deal that first earned it. Deleting that match does not touch it. */
export const keptTrophies = defineStore<KeptTrophies>({
  name: 'trophies',
  version: 1,
  schema: v.record(v.string(), OccasionSchema),
  empty: {},
  isExpendable: true,
});

/** The feats for which the whole library has been searched. A match that is saved since is searched as it is saved. */
export const searchedFeats = defineStore<readonly string[]>({
  name: 'searched-feats',
  version: 1,
  schema: v.array(v.string()),
  empty: [],
  isExpendable: true,
});

/** A large library has millions of moves, but only a few hundred different ones. */
const movesByWord = new Map<string, Move | null>();

function movesIn(line: string): Move[] {
  const moves: Move[] = [];
  for (const word of line.split(' ')) {
    let move = movesByWord.get(word);
    if (move === undefined) {
      move = parseMove(word);
      movesByWord.set(word, move);
    }
    if (move) moves.push(move);
  }
  return moves;
}

function ownDealsOf(entry: Entry): OwnDeal[] {
  const { dealWinners, players, state } = entry;
  const seat = countedSeat(entry);
  if (seat === null) return [];
  const lines = dealLinesOf(entry);
  const isSwept = state === 'finished' && dealWinners.every((winners) => winners.includes(seat));
  return dealWinners.map((winners, index) => {
    const turns = (lines[index] ?? []).slice(1);
    const own = turns.filter((line) => line.startsWith(`${seat + 1}: `));
    return {
      turns: own.map(movesIn),
      players: players.length,
      isWon: winners.includes(seat),
      isImpasse: turns.at(-1)?.endsWith(' end') ?? false,
      swept: isSwept && index === dealWinners.length - 1 ? dealWinners.length : 0,
    };
  });
}

/** Keeps the trophies that these matches earn. Returns false if there is no room for them. */
export function keepFeats(entries: readonly Entry[]): boolean {
  const kept = { ...keptTrophies.get() };
  let hasNew = false;
  for (const entry of entries) {
    const { id, playedAt: at } = entry;
    const open = FEAT_NAMES.filter((feat) => !kept[feat] || at < kept[feat].at);
    const deals = open.length > 0 ? ownDealsOf(entry) : [];
    for (const feat of open) {
      const deal = deals.findIndex(FEATS[feat]) + 1;
      if (deal > 0) [kept[feat], hasNew] = [{ at, id, deal }, true];
    }
  }
  const isSaved = !hasNew || keptTrophies.set(kept);
  if (!isSaved) searchedFeats.remove();
  return isSaved;
}
