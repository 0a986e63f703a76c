import './hand.css';
import type { ReactNode } from 'preact/compat';
import { useText } from '../../shared/text/use-text.ts';
import { withCardAt } from '../model/arrangement.ts';
import { isSameSource, type Source } from '../model/choices.ts';
import { handLayout } from '../model/layout.ts';
import { drawnKeys, isPlayable } from '../model/marks.ts';
import { type BoardProps, moveFocusByArrows, tapOf } from './board-props.ts';

interface Props extends BoardProps {
  readonly onArrange: (keys: readonly string[]) => void;
}

export function Hand({ model, geometry, onPress, onPointerDown, onArrange }: Props): ReactNode {
  const text = useText();
  const { hand, selection, state } = model;
  const { cardWidth, places } = handLayout(geometry.hand, hand.length, geometry.board);
  const drawn = drawnKeys(state.view);

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = event.shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) onArrange(withCardAt(hand, hand[index].key, index + step).map(({ key }) => key));
    else moveFocusByArrows(event, 1);
  }

  return hand.map(({ card, key }, index) => {
    const source: Source = { kind: 'card', card, key };
    const notes = [drawn.includes(key) && text.table.justDrawn, isPlayable(model, card) && text.table.isPlayable];
    return (
      <button
        key={key}
        type="button"
        className="held"
        style={{ left: places[index].x, top: places[index].y, width: cardWidth }}
        data-card={key}
        aria-label={[text.cards.name(card), ...notes.filter(Boolean)].join(', ')}
        aria-pressed={isSameSource(selection, source)}
        onClick={(event) => onPress(source, tapOf(event))}
        onPointerDown={(event) => onPointerDown(event, source)}
        onKeyDown={(event) => onKeyDown(event, index)}
      />
    );
  });
}
