import type { CardSet } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';
import { logistic } from './logistic.ts';

// Log-odds, by logistic regression on deals of the network against greedy seats and against itself.
const PRIOR = -1.7;
/** For each unit of surprise, if the seat is greedy, that it holds none of the unseen cards which it has just declined. */
const DECLINING = 1.4;
/** For each card that it played at the first chance. */
const PROMPT_CARD = -0.5;
/** At a larger table the places change between turns, so each turn is a new test. */
const TURN_AT_LARGE_TABLE = 0.8;

/** The chance that a seat holds cards back on purpose, instead of playing all it can. Few prove it, so this is a guess. */
export function cautionOf({ board, players, hands, tells }: Game, seat: number, unseen: CardSet): number {
  const { heldBack, declined, cards, lateCards, turns } = tells[seat];
  if (board.mustPlayAll) return 0;
  if (heldBack > 0) return 1;
  const surprise = -unseen.copiesOf(declined) * Math.log(1 - hands[seat].size / (unseen.size + 1));
  const tests = players > 2 ? turns : 0;
  return logistic(PRIOR + DECLINING * surprise + PROMPT_CARD * (cards - lateCards) + TURN_AT_LARGE_TABLE * tests);
}

/** How often two players at one table are of the same kind. */
const ALIKE = 0.85;

/** A seat's caution, given also that of the mover's other opponents. `cautions` is by seat. */
export function cautionInCompany({ players, turn }: Game, cautions: Float64Array, seat: number): number {
  let cautious = cautions[seat];
  let greedy = 1 - cautious;
  for (let other = 0; other < players; other++) {
    if (other === seat || other === turn) continue;
    const support = ALIKE * cautions[other] + (1 - ALIKE) * (1 - cautions[other]);
    cautious *= support;
    greedy *= 1 - support;
  }
  return cautious / (cautious + greedy);
}

/** How likely a seat of this caution is to hold a card that it has just declined, against any other card. */
export function doubtOf(caution: number): number {
  return 0.02 + 0.9 * caution;
}

/** The same for a card that it declined earlier, and may have drawn since. */
export function earlierDoubtOf(caution: number): number {
  return 0.6 + 0.2 * caution;
}
