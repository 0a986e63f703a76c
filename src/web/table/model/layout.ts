import { CARD_ASPECT } from '../../shared/cards/CardFace.tsx';
import type { Size } from '../../shared/ui/use-size.ts';

/** Below this width pips are too small to be worth their room. */
const PIPS_FROM_WIDTH = 98;
/** The share of a card's width that shows its whole index. */
const INDEX_SHARE = { bold: 0.42, plain: 0.28 };
/** The share of a card's height that shows its whole index. */
const INDEX_HEIGHT_SHARE = 0.54;
const CELL_GAP = 6;
const WIDEST_CARD = 150;
/** Above the hand, for a selected card to rise into. */
const HAND_LIFT = 12;

export interface CardScale {
  readonly width: number;
  readonly bold: boolean;
}

function scaleFor(width: number, alwaysBold: boolean): CardScale {
  return { width: Math.floor(width), bold: alwaysBold || width < PIPS_FROM_WIDTH };
}

function indexWidth({ width, bold }: CardScale): number {
  return width * (bold ? INDEX_SHARE.bold : INDEX_SHARE.plain);
}

export interface BoardLayout {
  readonly card: CardScale;
  readonly cell: Size;
}

/** The largest cards at which nine cells fit, each with room for a pile's bottom index beside its top card. */
export function boardLayout({ width, height }: Size, largeCards: boolean): BoardLayout {
  // Phones need every pixel for the cards; larger screens can let them breathe.
  const rowGap = Math.max(CELL_GAP, (height / 3 - 100) * 0.16);
  const fitting = Math.min((width / 3 - CELL_GAP) / (largeCards ? 1.44 : 1.54), (height / 3 - rowGap) / CARD_ASPECT);
  const card = scaleFor(Math.min(fitting, WIDEST_CARD), largeCards);
  const cell = { width: Math.min(width / 3, card.width * 2), height: Math.min(height / 3, card.width * 1.75) };
  return { card, cell };
}

/** How far from its cell's left edge each card of a pile lies. The bottom card's index always shows. */
export function pileOffsets({ card, cell }: BoardLayout, count: number): number[] {
  const room = cell.width - CELL_GAP - card.width;
  const first = Math.min(indexWidth(card), room);
  const fair = (room - first) / Math.max(1, count - 2);
  // Half an index is only clutter: the middle cards show in full, or as edges.
  const step = fair >= first ? first : Math.min(fair, card.width * 0.045);
  const offsets = Array.from({ length: count }, (_, index) => (index === 0 ? 0 : first + (index - 1) * step));
  const margin = (cell.width - card.width - (offsets.at(-1) ?? 0)) / 2;
  return offsets.map((offset) => margin + offset);
}

export interface HandLayout {
  readonly card: CardScale;
  readonly places: readonly { readonly x: number; readonly y: number }[];
}

/** The widest card at which every index shows, and can be touched, in so many rows. */
function widthInRows(area: Size, count: number, rows: number): number {
  const overlaps = Math.ceil(count / rows) - 1;
  const byHeight = (area.height - HAND_LIFT) / CARD_ASPECT / (1 + (rows - 1) * INDEX_HEIGHT_SHARE);
  return Math.min(byHeight, area.width / (1 + overlaps * INDEX_SHARE.bold), WIDEST_CARD);
}

/** Fans the hand in as many overlapping rows as gives the largest cards, which match those on the table. */
export function handLayout(area: Size, count: number, onTable: CardScale): HandLayout {
  const widths = [1, 2, 3, 4].map((rows) => Math.min(widthInRows(area, count, rows), onTable.width * 1.2));
  const rows = widths.indexOf(Math.max(...widths)) + 1;
  const card = scaleFor(widths[rows - 1], onTable.bold);
  const perRow = Math.ceil(count / rows);
  const cardHeight = card.width * CARD_ASPECT;
  const step = Math.min(card.width * 1.06, (area.width - card.width) / Math.max(1, perRow - 1));
  const rowStep = Math.min(cardHeight * 1.05, (area.height - HAND_LIFT - cardHeight) / Math.max(1, rows - 1));
  const top = HAND_LIFT + (area.height - HAND_LIFT - cardHeight - (rows - 1) * rowStep) / 2;
  const left = (area.width - card.width - (perRow - 1) * step) / 2;
  const places = Array.from({ length: count }, (_, index) => ({
    x: left + (index % perRow) * step,
    y: top + Math.floor(index / perRow) * rowStep,
  }));
  return { card, places };
}
