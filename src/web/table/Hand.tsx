import './hand.css';
import type { ReactNode } from 'preact/compat';
import { isMyTurn, type SeatView } from '../../rules/view.ts';
import { useSettings } from '../data/settings/settings.ts';
import { CardFace } from '../shared/cards/CardFace.tsx';
import { sortedHand } from '../shared/cards/hand-order.ts';
import { keyedCards } from '../shared/cards/keyed-cards.ts';
import { useText } from '../shared/text/use-text.ts';
import type { Size } from '../shared/ui/use-size.ts';
import { isSameSource, type Source } from './model/choices.ts';
import { type CardScale, handLayout } from './model/layout.ts';
import type { Marks } from './model/marks.ts';
import { moveFocusByArrows } from './shortcuts.ts';
import type { StartDrag } from './use-drag.ts';
import type { MoveInput } from './use-move-input.ts';

interface Props {
  readonly view: SeatView;
  readonly area: Size;
  readonly tableCard: CardScale;
  readonly input: MoveInput;
  readonly marks: Marks;
  readonly startDrag: StartDrag | undefined;
}

export function Hand({ view, area, tableCard, input, marks, startDrag }: Props): ReactNode {
  const text = useText();
  const { handOrder } = useSettings();
  const { card: scale, places } = handLayout(area, view.hand.length, tableCard);
  const showsDraw = isMyTurn(view) || view.rules.draw === 'end';

  return keyedCards(sortedHand(view.hand, handOrder)).map(({ card, key }, index) => {
    const source: Source = { kind: 'card', card, key };
    const isNew = showsDraw && keyedCards(view.drawn).some((drawn) => drawn.key === key);
    const notes = [isNew && text.table.justDrawn, marks.playable.has(card) && text.table.isPlayable];
    return (
      <button
        key={key}
        type="button"
        className="held"
        style={{ left: places[index].x, top: places[index].y, width: scale.width }}
        data-card={key}
        data-new={isNew || undefined}
        data-playable={marks.playable.has(card) || undefined}
        data-guided={marks.guided.has(card) || undefined}
        aria-label={[text.cards.name(card), ...notes.filter(Boolean)].join(', ')}
        aria-pressed={isSameSource(input.selection, source)}
        onClick={(event) => input.press(source, event)}
        onPointerDown={(event) => startDrag?.(event, source)}
        onKeyDown={(event) => moveFocusByArrows(event, 1)}
      >
        <CardFace card={card} bold={scale.bold} />
        {/* In a lower row the label would cover the suits above it; the card's tint still marks it. */}
        {isNew && places[index].y === places[0].y && (
          <span className="new-mark" aria-hidden="true">
            {text.table.newMark}
          </span>
        )}
      </button>
    );
  });
}
