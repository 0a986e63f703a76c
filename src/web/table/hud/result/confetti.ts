import confetti from 'canvas-confetti';

const COLORS = ['#f5c451', '#ffffff', '#e5484d', '#7fe3ff', '#ffe9a8'];
const VOLLEY_MS = 550;

export function throwConfetti(canvas: HTMLCanvasElement, occasion: 'deal' | 'match', signal: AbortSignal): void {
  // Its worker is made from a blob, which the content policy forbids.
  const fire = confetti.create(canvas, { resize: true, useWorker: false, disableForReducedMotion: true });
  const shared = { colors: COLORS, scalar: 1.15, startVelocity: Math.max(42, innerHeight / 15) };
  const fromBothSides = (): void => {
    void fire({ ...shared, particleCount: 40, spread: 55, angle: 68, origin: { x: 0, y: 0.9 } });
    void fire({ ...shared, particleCount: 40, spread: 55, angle: 112, origin: { x: 1, y: 0.9 } });
  };
  fromBothSides();
  const volleys = occasion === 'match' ? setInterval(fromBothSides, VOLLEY_MS) : undefined;
  signal.addEventListener('abort', () => {
    clearInterval(volleys);
    fire.reset();
  });
}
