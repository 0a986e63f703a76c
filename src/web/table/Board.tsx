import './board.css';
import type { CSSProperties, ReactNode } from 'preact/compat';
import { isCorner, PILE_NAMES, type PileName } from '../../rules/piles.ts';
import { hasPot } from '../../rules/scoring.ts';
import type { SeatView } from '../../rules/view.ts';
import { CardBack, CardFace } from '../shared/cards/CardFace.tsx';
import { keyedCards } from '../shared/cards/keyed-cards.ts';
import { useText } from '../shared/text/use-text.ts';
import { Icon } from '../shared/ui/Icon.tsx';
import { isSameSource, type Source } from './model/choices.ts';
import { type BoardLayout, pileOffsets } from './model/layout.ts';
import type { Marks } from './model/marks.ts';
import { BOARD_CELLS, moveFocusByArrows } from './shortcuts.ts';
import type { StartDrag } from './use-drag.ts';
import type { MoveInput, Press } from './use-move-input.ts';

const CROSS =
  'M1.1 0h.8q.1 0 .1.1v.8q0 .1.1.1h.8q.1 0 .1.1v.8q0 .1-.1.1h-.8q-.1 0-.1.1v.8q0 .1-.1.1h-.8q-.1 0-.1-.1v-.8q0-.1-.1-.1H.1q-.1 0-.1-.1v-.8q0-.1.1-.1h.8q.1 0 .1-.1V.1q0-.1.1-.1z';

interface Props {
  readonly view: SeatView;
  readonly layout: BoardLayout;
  readonly input: MoveInput;
  readonly marks: Marks;
  readonly startDrag: StartDrag | undefined;
  readonly onPress: (name: PileName, event: Press) => void;
  readonly onPressStock: () => void;
}

function Pile({
  name,
  view,
  layout,
  input,
  marks,
  startDrag,
  onPress,
}: Props & { readonly name: PileName }): ReactNode {
  const text = useText();
  const pile = view.piles[name];
  const source: Source = { kind: 'pile', from: name };
  const offsets = pileOffsets(layout, pile.length);
  const underPile =
    pile.length > 0 ? { left: offsets[0], width: offsets[pile.length - 1] - offsets[0] + layout.card.width } : {};
  const isTarget = input.targets.includes(name);
  // Keyed across the whole table, since two jokers may stand for the same card.
  const earlier = PILE_NAMES.slice(0, PILE_NAMES.indexOf(name)).flatMap((other) => view.piles[other]);
  const cards = keyedCards([...earlier, ...pile]).slice(earlier.length);
  const notes = [isTarget && text.table.isTarget, marks.playable.has(name) && text.table.isPlayable];

  return (
    <button
      type="button"
      className="pile"
      data-pile={name}
      data-target={isTarget || undefined}
      data-playable={marks.playable.has(name) || undefined}
      data-guided={marks.guided.has(name) || undefined}
      aria-label={[text.table.pile(name, pile), ...notes.filter(Boolean)].join(', ')}
      aria-pressed={isSameSource(input.selection, source)}
      onClick={(event) => onPress(name, event)}
      onPointerDown={(event) => startDrag?.(event, source)}
      onKeyDown={(event) => moveFocusByArrows(event, 3)}
    >
      <span className="slot" data-covered={pile.length > 0 || undefined} style={underPile} aria-hidden="true">
        {isCorner(name) ? <Icon name="crown" /> : text.cards.compass[name]}
      </span>
      {cards.map(({ card, key }, index) => (
        <span
          key={key}
          className="laid"
          data-card={key}
          data-recent={marks.recent.has(card) || undefined}
          style={{ left: offsets[index] }}
        >
          <CardFace card={card} bold={layout.card.bold} />
        </span>
      ))}
      {pile.length > 2 && (
        <span className="pile-count" style={{ left: offsets[0] }} aria-hidden="true">
          {pile.length}
        </span>
      )}
    </button>
  );
}

function Stock({ view, onPressStock }: Props): ReactNode {
  const text = useText();
  const pot = hasPot(view.rules) ? text.table.pot(view.pot) : null;
  return (
    <button
      type="button"
      className="stock"
      aria-label={[text.table.stock(view.stock), pot].filter(Boolean).join(', ')}
      onClick={onPressStock}
      onKeyDown={(event) => moveFocusByArrows(event, 3)}
    >
      <span
        className="stock-cards"
        data-stock
        data-empty={view.stock === 0 || undefined}
        data-thick={view.stock > 4 || undefined}
      >
        {view.stock > 0 && <CardBack />}
      </span>
      <span className="stock-count">{view.stock}</span>
      {pot && <span className="pot">{pot}</span>}
    </button>
  );
}

/** The cross with its four corners around the stock. */
export function Board(props: Props): ReactNode {
  const { card, cell } = props.layout;
  const sizes = { '--card': `${card.width}px`, '--cell-width': `${cell.width}px`, '--cell-height': `${cell.height}px` };
  return (
    <div className="board" style={sizes as CSSProperties}>
      <svg className="cross" viewBox="0 0 3 3" preserveAspectRatio="none" aria-hidden="true">
        <path d={CROSS} />
      </svg>
      {BOARD_CELLS.map((name) =>
        name === 'stock' ? <Stock key={name} {...props} /> : <Pile key={name} name={name} {...props} />,
      )}
    </div>
  );
}
