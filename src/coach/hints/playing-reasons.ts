import { type Card, colorOf, rankOf } from '../../rules/cards.ts';
import type { Position } from '../../rules/moves.ts';
import { cardValue, handValue, playsForChips, turnFee } from '../../rules/scoring.ts';
import { hasSeveralDeals } from '../coach.ts';
import type { Difference } from './difference.ts';
import {
  buildsOn,
  emptySides,
  follows,
  hasPlace,
  joinsPiles,
  movableSides,
  pileHolding,
  placesFor,
  withoutJokers,
} from './places.ts';
import type { Reason } from './reasons.ts';

// Reasons to play a card, or to leave the table one way and not another.

/** A card that costs this much is worth shedding for that alone. */
const HEAVY_POINTS = 10;
/** With no more cards than this, an opponent may go out at any time. */
const FEW_CARDS = 3;

function isStuck(position: Position, card: Card): boolean {
  return !hasPlace(position, card) && !withoutJokers(position.hand).some((base) => follows(position, card, base));
}

export function fillsSide({ better, other }: Difference): Reason | undefined {
  const empty = emptySides(other);
  const pile = empty.find((side) => better.piles[side].length > 0);
  return pile && emptySides(better).length < empty.length ? { code: 'fills-side', pile } : undefined;
}

export function deniesSide({ better, other }: Difference): Reason | undefined {
  const pile = movableSides(other).at(0);
  const isShut = emptySides(better).length + movableSides(better).length === 0;
  return pile && isShut ? { code: 'denies-side', pile } : undefined;
}

function shedsPoints({ view: { rules }, better, other, shed }: Difference, least: number): Reason | undefined {
  const saves = handValue(rules, better.hand) < handValue(rules, other.hand);
  if (!saves || !hasSeveralDeals(rules) || playsForChips(rules)) return undefined;
  const [card] = shed.toSorted((one, two) => cardValue(rules, two) - cardValue(rules, one));
  const points = cardValue(rules, card);
  return points >= least ? { code: 'sheds-points', card, points } : undefined;
}

export function shedsHeavyCard(difference: Difference): Reason | undefined {
  return shedsPoints(difference, HEAVY_POINTS);
}

export function shedsInTime(difference: Difference): Reason | undefined {
  const { handSizes, seat } = difference.view;
  return handSizes.some((size, other) => other !== seat && size <= FEW_CARDS) ? shedsPoints(difference, 1) : undefined;
}

export function savesChip({ view, better, other }: Difference): Reason | undefined {
  return turnFee(view.rules, other.moves) > turnFee(view.rules, better.moves) ? { code: 'saves-chip' } : undefined;
}

export function closesPlace({ other, closed, opened }: Difference): Reason | undefined {
  if (closed.length <= opened.length) return undefined;
  return { code: 'closes-place', fits: closed[0], pile: placesFor(other, closed[0])[0] };
}

export function takesPlace({ other, shed, unseen }: Difference): Reason | undefined {
  for (const card of withoutJokers(shed)) {
    const places = placesFor(other, card);
    const fits = withoutJokers(unseen).find((rival) => places.length === 1 && buildsOn(other, places[0], rival));
    if (fits) return { code: 'takes-place', card, fits };
  }
  return undefined;
}

export function hardCard({ other, shed }: Difference): Reason | undefined {
  const card = withoutJokers(shed).find((each) => isStuck(other, each));
  return card && { code: 'hard-card', card };
}

export function prepares({ better, other }: Difference): Reason | undefined {
  const gains = (card: Card): boolean => other.hand.includes(card) && hasPlace(better, card) && !hasPlace(other, card);
  const fits = withoutJokers(better.hand).find(gains);
  return fits && { code: 'prepares', fits };
}

export function invites({ better, opened }: Difference): Reason | undefined {
  for (const follower of withoutJokers(better.hand).filter((card) => !hasPlace(better, card))) {
    const fits = opened.find((card) => follows(better, follower, card));
    if (fits) return { code: 'invites', fits, follower };
  }
  return undefined;
}

export function givesNothing({ better, shed, opened, unseen }: Difference): Reason | undefined {
  if (opened.length > 0) return undefined;
  for (const card of withoutJokers(shed)) {
    const pile = pileHolding(better, card);
    if (!pile || better.piles[pile].at(-1) !== card) continue;
    const rivals = unseen.filter((rival) => buildsOn(better, pile, rival));
    if (rivals.length === 0) return { code: 'safe', card };
    const fits = withoutJokers(rivals).at(0);
    if (fits) return { code: 'nothing-new', card, fits };
  }
  return undefined;
}

export function smallRisk({ better, kept, shed, opened }: Difference): Reason | undefined {
  const kinds = new Set(opened.map((card) => rankOf(card) + colorOf(card)));
  const isSmall = kinds.size === 1 && !joinsPiles(better, opened[0]) && movableSides(better).length === 0;
  return isSmall && shed.length > kept.length ? { code: 'small-risk', fits: opened[0] } : undefined;
}
