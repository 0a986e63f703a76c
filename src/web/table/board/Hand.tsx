import './hand.css';
import { type ReactNode, type RefObject, useLayoutEffect, useRef } from 'preact/compat';
import { useText } from '../../shared/text/use-text.ts';
import { usesKeyboard } from '../../shared/ui/last-input.ts';
import { isSameSource, type Source } from '../model/choices.ts';
import { handLayout } from '../model/layout.ts';
import { drawnKeys, isPlayable } from '../model/marks.ts';
import { withCardAt } from '../model/table-model.ts';
import { type BoardProps, moveFocusByArrows, tapOf } from './board-props.ts';

/** When the focused card leaves the hand, or a match begins, the keyboard would be at the top of the page. */
export function useFocusInHand(area: RefObject<HTMLElement | null>): void {
  // Read while rendering, since afterwards the card may be gone, or moved and so without the focus.
  const place = useRef({ card: document.activeElement, index: 0 });
  const buttons = (): HTMLElement[] => [...(area.current?.querySelectorAll('button') ?? [])];
  const index = buttons().indexOf(document.activeElement as HTMLElement);
  place.current = index < 0 ? { card: null, index: 0 } : { card: document.activeElement, index };

  useLayoutEffect(() => {
    if (!usesKeyboard() || document.activeElement !== document.body) return;
    const now = buttons();
    const { card, index: was } = place.current;
    (now.find((button) => button === card) ?? now[Math.min(was, now.length - 1)])?.focus();
  });
}

interface Props extends BoardProps {
  readonly onArrange: (keys: readonly string[]) => void;
}

export function Hand({ model, geometry, onPress, onPointerDown, onArrange }: Props): ReactNode {
  const text = useText();
  const { hand, selection, state } = model;
  const { cardWidth, places } = handLayout(geometry.hand, hand.length, geometry.board);
  const drawn = drawnKeys(state.view);
  const toolbar = useRef<HTMLDivElement>(null);

  // After a reload nothing has the focus, and a screen reader would keep the table's keys for itself. A card would
  // show its ring to a player who uses no keys, and a game in a frame must not take the focus from the page around it.
  useLayoutEffect(() => {
    const isUnclaimed = document.activeElement === document.body && window === top;
    if (isUnclaimed && !usesKeyboard()) toolbar.current?.focus({ preventScroll: true });
  }, []);

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = event.shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) onArrange(withCardAt(hand, hand[index].key, index + step).map(({ key }) => key));
    else moveFocusByArrows(event, 1);
  }

  function enterByArrows({ key, target }: KeyboardEvent): void {
    if (target === toolbar.current && key.startsWith('Arrow')) toolbar.current?.querySelector('button')?.focus();
  }

  const cards = hand.map(({ card, key }, index) => {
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
        aria-current={isSameSource(selection, source) || undefined}
        onClick={(event) => onPress(source, tapOf(event))}
        onPointerDown={(event) => onPointerDown(event, source)}
        onKeyDown={(event) => onKeyDown(event, index)}
      />
    );
  });
  // In a toolbar a screen reader leaves arrows, letters and digits to the page.
  return (
    <div ref={toolbar} className="hand" role="toolbar" tabIndex={-1} onKeyDown={enterByArrows}>
      {cards}
    </div>
  );
}
