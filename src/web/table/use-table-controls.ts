import { type RefObject, useEffect, useLayoutEffect, useState } from 'preact/compat';
import type { CardMove } from '../../rules/moves.ts';
import type { PileName } from '../../rules/piles.ts';
import { isMyTurn } from '../../rules/view.ts';
import { changeSettings, useSettings } from '../data/settings/settings.ts';
import type { TableSession, TableState } from '../sessions/table-session/session.ts';
import { HAND_ORDERS } from '../shared/cards/hand-order.ts';
import { playSound, wakeSound } from '../shared/sound/sounds.ts';
import { useText } from '../shared/text/use-text.ts';
import { absorbSecondTap } from '../shared/ui/double-tap.ts';
import { usesKeyboard } from '../shared/ui/last-input.ts';
import { runToPlay } from './model/choices.ts';
import { readTable } from './model/narration.ts';
import { useShortcuts } from './shortcuts.ts';
import type { TableDialog } from './TableDialogs.tsx';
import { type Commentary, useCommentary } from './use-commentary.ts';
import { type EndTurn, useEndTurn } from './use-end-turn.ts';
import { type MoveInput, type Press, useMoveInput } from './use-move-input.ts';

/** Everything that a player can do at the table, whether by touch, mouse or key. */
export interface TableControls {
  readonly commentary: Commentary;
  readonly input: MoveInput;
  readonly endTurn: EndTurn;
  readonly run: readonly CardMove[];
  readonly canUndo: boolean;
  readonly dialog: TableDialog | null;
  readonly open: (dialog: TableDialog | null) => void;
  readonly pressPile: (name: PileName, event: Press) => void;
  readonly playRun: () => void;
  readonly undo: () => void;
  readonly sort: () => void;
  readonly read: () => void;
}

/** When the focused card leaves the hand, or a match begins, the keyboard would be at the top of the page. */
function useFocusKeptInHand(hand: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    if (usesKeyboard() && document.activeElement === document.body) hand.current?.querySelector('button')?.focus();
  });
}

function useSoundWokenByInput(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerup']) addEventListener(type, wakeSound, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function useTableControls(
  session: TableSession,
  state: TableState,
  hand: RefObject<HTMLElement | null>,
  mayAutoPass: boolean,
): TableControls {
  const text = useText();
  const { view } = state;
  const { handOrder } = useSettings();
  const [dialog, open] = useState<TableDialog | null>(null);
  const commentary = useCommentary(state);
  const input = useMoveInput(session, view, {
    onSelect: (_, targets) =>
      commentary.say(isMyTurn(view) ? text.table.canGoTo(targets) : text.refusals.explain({ code: 'not-your-turn' })),
    onRefuse: (reason) => {
      commentary.say(reason);
      playSound('refusal');
    },
  });
  const endTurn = useEndTurn(session, view, input, mayAutoPass);
  const run = runToPlay(view);
  const canUndo = isMyTurn(view) && view.moves.length > 0;

  function openPile(name: PileName | undefined): void {
    if (name && view.piles[name].length > 0) open({ pile: name });
  }

  function pressPile(name: PileName, event: Press): void {
    if (isMyTurn(view) || input.selection) input.press({ kind: 'pile', from: name }, event);
    else openPile(name);
  }

  function playRun(): void {
    for (const move of run) session.send(move);
  }

  function undo(): void {
    if (canUndo) session.undo();
  }

  function sort(): void {
    const next = HAND_ORDERS[(HAND_ORDERS.indexOf(handOrder) + 1) % HAND_ORDERS.length];
    changeSettings({ handOrder: next });
    commentary.say(`${text.settings.handOrder.label}: ${text.settings.handOrder.choices[next]}`);
  }

  const read = (): void => commentary.say(readTable(text, state));

  useFocusKeptInHand(hand);
  useSoundWokenByInput();
  // End turn may appear just where the button that started the match was.
  useLayoutEffect(absorbSecondTap, []);
  useShortcuts({
    hand: () => hand.current?.querySelector('button')?.focus(),
    pile: pressPile,
    cancel: () => input.select(null),
    end: endTurn.request,
    run: playRun,
    open: () =>
      openPile(
        input.selection?.kind === 'pile'
          ? input.selection.from
          : ((document.activeElement as HTMLElement | null)?.dataset.pile as PileName | undefined),
      ),
    log: () => open('log'),
    help: () => open('help'),
    undo,
    sort,
    read,
  });

  return { commentary, input, endTurn, run, canUndo, dialog, open, pressPile, playRun, undo, sort, read };
}
