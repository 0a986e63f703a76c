import { type KeyboardEvent as ReactKeyboardEvent, useEffect, useEffectEvent } from 'preact/compat';
import type { PileName } from '../../rules/piles.ts';
import { useSettings } from '../data/settings/settings.ts';

/** The nine cells of the board, row by row. The keys 1 to 9 match them, as on a phone's keypad. */
export const BOARD_CELLS: readonly (PileName | 'stock')[] = ['NW', 'N', 'NE', 'W', 'stock', 'E', 'SW', 'S', 'SE'];

export const SHORTCUTS = {
  hand: 'c',
  end: 'e',
  undo: 'u',
  run: 'r',
  open: 'o',
  sort: 's',
  read: 't',
  log: 'l',
  help: '?',
} as const;
export type Shortcut = keyof typeof SHORTCUTS;

interface Handlers extends Record<Shortcut, () => void> {
  readonly pile: (name: PileName, event: KeyboardEvent) => void;
  readonly cancel: () => void;
}

export function useShortcuts(handlers: Handlers): void {
  const { shortcuts: enabled } = useSettings();
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const typing = event.target instanceof HTMLElement && event.target.matches('input, textarea, select');
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || typing) return;
    if (document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') handlers.cancel();
    const cell = BOARD_CELLS[Number(event.key) - 1];
    const shortcut = (Object.keys(SHORTCUTS) as Shortcut[]).find((name) => SHORTCUTS[name] === event.key.toLowerCase());
    if (!enabled || !(cell || shortcut)) return;
    event.preventDefault();
    if (shortcut) handlers[shortcut]();
    else if (cell === 'stock') handlers.read();
    else handlers.pile(cell, event);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Moves the focus among a group's buttons with the arrow keys. */
export function moveFocusByArrows(event: ReactKeyboardEvent<HTMLElement>, columns: number): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const buttons = [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])];
  if (step === undefined) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(event.currentTarget as HTMLButtonElement) + step) % buttons.length)?.focus();
}
