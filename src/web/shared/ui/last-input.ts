interface Input {
  readonly event: KeyboardEvent | PointerEvent;
  readonly at: number;
}

let last: Input | null = null;

/** Started with the app, since the key or tap that opens a screen comes before that screen exists. */
export function followLastInput(): void {
  ignoreHeldKeys();
  for (const type of ['keydown', 'pointerup'] as const) {
    addEventListener(type, (event) => {
      last = { event, at: Date.now() };
      // An on-screen keyboard has no Tab, so this is a real one.
      if ('key' in event && event.key === 'Tab') document.documentElement.dataset.keyboard = '';
    });
  }
}

/** A key that is held down presses once. Otherwise it would go on to press whatever takes the focus next. */
function ignoreHeldKeys(): void {
  const ignore = (event: KeyboardEvent): void => {
    const isOnButton = event.target instanceof Element && event.target.matches('button, a, summary');
    if (event.repeat && isOnButton && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  };
  addEventListener('keydown', ignore, { capture: true });
}

export function usesKeyboard(): boolean {
  return last?.event.type === 'keydown';
}

/** The last input, if that was a tap or a click no longer ago than this. */
export function tapWithin(ms: number): PointerEvent | null {
  return last?.event instanceof PointerEvent && Date.now() - last.at <= ms ? last.event : null;
}
