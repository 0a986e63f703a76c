import type { ReactNode } from 'preact/compat';
import { colorOf, rankOf, type TableCard } from '../../../rules/cards.ts';
import { CardFace } from '../../shared/cards/CardFace.tsx';
import type { FaceStyle } from '../../shared/cards/card-metrics.ts';
import { LargeCardFace } from '../../shared/cards/LargeCardFace.tsx';
import type { Placement } from '../model/scene.ts';

/** So many ranks fit down a card's edge. */
const FOLD_ROWS = 7;
const EACH_END = 3;

/** The ranks of a pile's hidden cards, so that its two ends do not look as if they touched. */
function Fold({ cards }: { readonly cards: readonly TableCard[] }): ReactNode {
  const shown = cards.length > FOLD_ROWS ? [...cards.slice(0, EACH_END), null, ...cards.slice(-EACH_END)] : cards;
  return (
    <span className="fold">
      {shown.map((card) => (
        <b key={card} className={card ? colorOf(card) : undefined} data-rank={card && rankOf(card)}>
          {card ? rankOf(card) : '⋮'}
        </b>
      ))}
    </span>
  );
}

/** What is drawn on a card. It is rendered again only when `lookOf` changes. */
export function PlacedCard({
  placement,
  face,
}: {
  readonly placement: Placement;
  readonly face: FaceStyle;
}): ReactNode {
  const { card, isCovered, fold } = placement;
  return (
    <>
      {face === 'large' ? (
        <LargeCardFace card={card} isCovered={isCovered} />
      ) : (
        <CardFace card={card} bold={face === 'bold'} />
      )}
      {fold.length > 0 && <Fold cards={fold} />}
    </>
  );
}

export function lookOf({ isCovered, fold }: Placement, face: FaceStyle): string {
  return `${face} ${face === 'large' && isCovered} ${fold}`;
}
