import { CARDS, type HandCard } from '../../../../rules/cards.ts';
import type { Rules } from '../../../../rules/options.ts';
import { SIDES } from '../../../../rules/piles.ts';
import { fail, ok, type Result } from '../../../../rules/result.ts';
import type { Draft } from '../../../data/family/pad-forms.ts';
import type { PadDeal } from '../../../data/matches/pad-sheet.ts';
import { type CardKey, isOfKey } from './card-keys.ts';

/** Why a card cannot be in a hand. */
export type Impossible =
  { readonly code: 'none-left'; readonly key: CardKey } | { readonly code: 'too-many-cards'; readonly most: number };

export function draftOf({ hands, passes }: PadDeal): Draft {
  const out = hands.findIndex((hand) => hand.length === 0);
  return { hands, passes, out: out < 0 ? null : out };
}

/** An impasse ends with a pass by everyone. */
export function fewestPasses({ hands, out }: Draft): number {
  return out === null ? hands.length : 0;
}

/** Says who went out, or with null that nobody did, and keeps what else was entered. */
export function withEnding(draft: Draft | null, players: number, out: number | null): Draft {
  const hands = Array.from({ length: players }, (_, seat) => (seat === out ? [] : (draft?.hands[seat] ?? [])));
  const ended = { hands, out, passes: 0 };
  const entered = draft && draft.passes > fewestPasses(draft) ? draft.passes : 0;
  return { ...ended, passes: Math.max(entered, fewestPasses(ended)) };
}

function withHand(draft: Draft, seat: number, hand: HandCard[]): Draft {
  return { ...draft, hands: draft.hands.with(seat, hand) };
}

export function withCard(rules: Rules, draft: Draft, seat: number, key: CardKey): Result<Draft, Impossible> {
  const held = draft.hands.flat();
  const most = CARDS.length + rules.jokers - SIDES.length;
  if (held.length >= most) return fail({ code: 'too-many-cards', most });
  if (held.filter((card) => isOfKey(key, card)).length >= key.inDeck) return fail({ code: 'none-left', key });
  return ok(withHand(draft, seat, [...draft.hands[seat], key.card]));
}

export function withoutCard(draft: Draft, seat: number, place: number): Draft {
  return withHand(draft, seat, draft.hands[seat].toSpliced(place, 1));
}

/** The seats whose cards are still to be entered: all but the one who went out hold at least one. */
export function seatsToEnter({ hands, out }: Draft): number[] {
  return hands.flatMap((hand, seat) => (hand.length === 0 && seat !== out ? [seat] : []));
}
