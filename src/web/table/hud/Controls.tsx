import type { ReactNode } from 'preact/compat';
import { isMyTurn } from '../../../rules/view.ts';
import { momentKey } from '../../sessions/table-session/session.ts';
import { useText } from '../../shared/text/use-text.ts';
import { IconButton } from '../../shared/ui/IconButton.tsx';
import type { TableActions } from '../model/actions.ts';
import type { TableModel } from '../model/table-model.ts';
import { canOnlyEnd } from '../model/turn-end.ts';

interface Props {
  readonly model: TableModel;
  readonly actions: TableActions;
  readonly onSort: () => void;
  readonly isEndAdvised: boolean;
  readonly tools: ReactNode;
  /** Takes End turn's place once the deal is over. */
  readonly result: ReactNode;
}

export function Controls({ model, actions, onSort, isEndAdvised, tools, result }: Props): ReactNode {
  const text = useText().table;
  const { state, legal, canEnd, countdown } = model;
  const canUndo = isMyTurn(state.view) && state.view.moves.length > 0;
  return (
    <>
      <IconButton captioned icon="sort" label={text.sort} onClick={onSort} />
      <IconButton captioned icon="undo" label={text.undo} unavailable={!canUndo} onClick={actions.undo} />
      {tools}
      {result || (
        <button
          type="button"
          className={`button end-turn ${canOnlyEnd(legal) ? 'gold' : 'shaded'}`}
          data-guided={isEndAdvised || undefined}
          aria-disabled={!canEnd}
          onClick={actions.endTurn}
        >
          {text.endTurn}
          {countdown && (
            <span
              key={momentKey(state.view)}
              className="countdown"
              style={{ animationDuration: `${countdown.ms}ms` }}
            />
          )}
        </button>
      )}
    </>
  );
}
