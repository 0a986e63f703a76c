import { useEffect, useEffectEvent } from 'preact/compat';
import type { PileName } from '../../../../rules/piles.ts';
import { useSettings } from '../../../data/settings/settings.ts';
import { BOARD_CELLS } from '../../model/layout.ts';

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
  readonly pile: (name: PileName) => void;
  readonly stock: () => void;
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
    else if (cell === 'stock') handlers.stock();
    else handlers.pile(cell);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
