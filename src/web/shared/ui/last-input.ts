interface Input {
  readonly event: KeyboardEvent | PointerEvent;
  readonly at: number;
}

let last: Input | null = null;

/** Started with the app, since the key or tap that opens a screen comes before that screen exists. */
export function followLastInput(): void {
  for (const type of ['keydown', 'pointerup'] as const) {
    addEventListener(type, (event) => {
      last = { event, at: Date.now() };
    });
  }
}

export function usesKeyboard(): boolean {
  return last?.event.type === 'keydown';
}

/** The last input, if that was a tap or a click no longer ago than this. */
export function tapWithin(ms: number): PointerEvent | null {
  return last?.event instanceof PointerEvent && Date.now() - last.at <= ms ? last.event : null;
}
