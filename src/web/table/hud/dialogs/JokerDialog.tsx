import type { ReactNode } from 'preact/compat';
import { faceOf, rankNumber } from '../../../../rules/cards.ts';
import type { CardMove } from '../../../../rules/moves.ts';
import { CardFace } from '../../../shared/cards/CardFace.tsx';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';

interface Props {
  readonly moves: readonly CardMove[];
  readonly onChoose: (move: CardMove) => void;
  readonly onClose: () => void;
}

export function JokerDialog({ moves, onChoose, onClose }: Props): ReactNode {
  const text = useText();
  const highFirst = [...moves].sort((one, other) => rankNumber(other.card) - rankNumber(one.card));
  return (
    <Dialog title={text.table.jokerQuestion} onClose={onClose}>
      <div className="joker-choices">
        {highFirst.map((move) => (
          <button
            key={move.card}
            type="button"
            aria-label={text.cards.name(faceOf(move.card))}
            onClick={() => onChoose(move)}
          >
            <CardFace card={faceOf(move.card)} bold />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
