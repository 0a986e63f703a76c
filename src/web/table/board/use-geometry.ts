import { type RefObject, useLayoutEffect, useState } from 'preact/compat';
import { type Box, boardLayout, type Geometry } from '../model/layout.ts';

interface Arrangement {
  readonly largeCards: boolean;
  /** Changes with anything that moves the table's parts without changing their sizes. */
  readonly seating: string;
}

function measure(table: HTMLElement, areas: readonly Element[], largeCards: boolean): Geometry {
  const corner = table.getBoundingClientRect();
  const boxOf = (element: Element): Box => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - corner.x, y: y - corner.y, width, height };
  };
  const seats: Geometry['seats'][number][] = [];
  for (const face of table.querySelectorAll<HTMLElement>('[data-seat]')) {
    const { x, y, width, height } = boxOf(face);
    if (width > 0) seats[Number(face.dataset.seat)] = { x: x + width / 2, y: y + height / 2 };
  }
  const [board, hand] = areas.map(boxOf);
  return { board: boardLayout(board, largeCards), hand, seats };
}

/** The one place where the table is measured. The answer is known before the first paint. */
export function useGeometry(
  root: RefObject<HTMLElement | null>,
  { largeCards, seating }: Arrangement,
): Geometry | null {
  const [geometry, setGeometry] = useState<Geometry | null>(null);
  // A change of seating moves things that no observer reports.
  useLayoutEffect(() => {
    const table = root.current;
    if (!table) return;
    const areas = [...table.querySelectorAll('.board-area, .hand-area')];
    const update = (): void => {
      const next = measure(table, areas, largeCards);
      setGeometry((known) => (JSON.stringify(known) === JSON.stringify(next) ? known : next));
    };
    update();
    const observer = new ResizeObserver(update);
    for (const element of [table, ...areas]) observer.observe(element);
    return () => observer.disconnect();
  }, [root, largeCards, seating]);
  return geometry;
}
