import type { ReactNode } from 'preact/compat';
import { isMyTurn } from '../../rules/view.ts';
import type { TableState } from '../sessions/table-session/session.ts';
import type { Catalog } from '../shared/text/en/index.ts';
import { useText } from '../shared/text/use-text.ts';
import type { Guide } from './model/guide.ts';
import { headline, impasseWarning, recap } from './model/narration.ts';
import type { MoveInput } from './use-move-input.ts';

interface Props {
  readonly state: TableState;
  readonly input: MoveInput;
  readonly guide: Guide | null | undefined;
  /** The button that fits the moment. */
  readonly action: ReactNode;
}

function linesOf(text: Catalog, state: TableState, { selection, targets, legal }: MoveInput): [string, string] {
  const { view } = state;
  const say = text.table.status;
  if (selection && isMyTurn(view)) {
    const picked = selection.kind === 'card' ? text.cards.title(selection.card) : say.wholePile;
    return [picked, targets.length > 0 ? say.choosePlace : say.nowhere];
  }
  const hasMove = legal.some((move) => move.kind !== 'end');
  const impasse = impasseWarning(text, state);
  if (!isMyTurn(view)) return [headline(text, state), impasse ?? recap(text, state)];
  if (impasse) return [hasMove ? say.overlooked : say.noMove, impasse];
  if (view.moves.length > 0) return [headline(text, state), hasMove ? '' : say.nothingMore];
  return [hasMove ? headline(text, state) : say.noMove, recap(text, state) || (hasMove ? say.howToPlay : '')];
}

export function StatusLine({ state, input, guide, action }: Props): ReactNode {
  const [first, second] = linesOf(useText(), state, input);
  return (
    <div className="status" data-mine={isMyTurn(state.view) || undefined} data-guide={guide ? true : undefined}>
      {!guide && (
        <p className="status-words">
          <strong>{first}</strong> <span>{second}</span>
        </p>
      )}
      <div className="guide-words" aria-live="polite">
        {guide?.text}
      </div>
      {guide ? guide.action : action}
      {input.refusal && <p className="refusal">{input.refusal}</p>}
    </div>
  );
}
