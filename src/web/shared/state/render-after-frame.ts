import { options } from 'preact';
import { afterFrame } from './after-frame.ts';

/** Runs an action, and keeps whatever it makes components render out of the frame that answers it. */
export function renderAfterFrame(action: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = afterFrame;
  try {
    action();
  } finally {
    options.debounceRendering = usual;
  }
}
