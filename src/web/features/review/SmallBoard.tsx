import type { ReactNode } from 'preact/compat';
import type { Piles } from '../../../rules/piles.ts';
import { CardFace } from '../../shared/cards/CardFace.tsx';
import { useText } from '../../shared/text/use-text.ts';
import { BOARD_CELLS } from '../../table/model/layout.ts';

/** A still picture of the eight piles, each by its bottom and top card. */
export function SmallBoard({ piles }: { readonly piles: Piles }): ReactNode {
  const text = useText();
  return (
    <div className="small-board">
      {BOARD_CELLS.map((name) => {
        if (name === 'stock') return <span key={name} />;
        const pile = piles[name];
        return (
          <span
            key={name}
            role="img"
            aria-label={text.table.pile(name, pile)}
            data-empty={pile.length === 0 || undefined}
          >
            {pile.length > 1 && <CardFace card={pile[0]} bold />}
            {pile.length > 0 && <CardFace card={pile[pile.length - 1]} bold />}
          </span>
        );
      })}
    </div>
  );
}
