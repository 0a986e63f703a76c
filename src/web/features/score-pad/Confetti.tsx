import { type ReactNode, useEffect, useRef } from 'preact/compat';

export function Confetti(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const showing = new AbortController();
    // Without a connection the winner goes without.
    void import('../../table/hud/result/confetti.ts')
      .then(({ throwConfetti }) => canvas.current && throwConfetti(canvas.current, 'deal', showing.signal))
      .catch(() => null);
    return () => showing.abort();
  }, []);
  return <canvas ref={canvas} className="pad-confetti" />;
}
