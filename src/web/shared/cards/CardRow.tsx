import type { ReactNode } from 'preact/compat';
import { useText } from '../text/use-text.ts';
import { CardFace, type ShownCard } from './CardFace.tsx';
import { keyedCards } from './keyed-cards.ts';

interface Props {
  readonly cards: readonly ShownCard[];
  /** A word or number to show under a card. */
  readonly captionOf?: (card: ShownCard) => string;
}

/** Small named cards side by side, wrapping. `--row-card-width` sets their size. */
export function CardRow({ cards, captionOf }: Props): ReactNode {
  const text = useText();
  return (
    <ul className="card-row">
      {keyedCards(cards).map(({ card, key }) => (
        <li key={key}>
          <span role="img" aria-label={text.cards.name(card)}>
            <CardFace card={card} bold />
          </span>
          {captionOf?.(card)}
        </li>
      ))}
    </ul>
  );
}
