let lastWasKey = false;

/** Started with the app, since the key that opens a screen is pressed before that screen exists. */
export function followInputMethod(): void {
  for (const type of ['keydown', 'pointerup']) {
    addEventListener(type, () => {
      lastWasKey = type === 'keydown';
    });
  }
}

export function usesKeyboard(): boolean {
  return lastWasKey;
}
