interface Tone {
  readonly hertz: number;
  /** In seconds, like `length`. */
  readonly at: number;
  readonly length: number;
}

const chime = (...pitches: number[]): Tone[] =>
  pitches.map((hertz, index) => ({ hertz, at: index * 0.11, length: 0.35 }));

// Synthesized, so there is nothing to download.
const SOUNDS = {
  card: [{ hertz: 190, at: 0, length: 0.07 }],
  draw: [{ hertz: 330, at: 0, length: 0.05 }],
  deal: [0, 1, 2, 3, 4].map((index) => ({ hertz: 300, at: index * 0.08, length: 0.04 })),
  refusal: [
    { hertz: 220, at: 0, length: 0.12 },
    { hertz: 175, at: 0.1, length: 0.16 },
  ],
  turn: chime(659, 880),
  win: chime(523, 659, 784, 1047),
  over: chime(523, 392),
} satisfies Record<string, Tone[]>;

const VOLUME = 0.07;

let context: AudioContext | null = null;
let isMuted = false;

export function setMuted(muted: boolean): void {
  isMuted = muted;
}

/** Browsers let sound start only from a press, so call this from one. */
export function wakeSound(): void {
  if (isMuted || typeof AudioContext === 'undefined') return;
  // Opening the audio device can take longer than a frame, so it waits until the press has been answered.
  setTimeout(() => {
    context ??= new AudioContext();
    context.resume().catch(() => undefined);
  }, 120);
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (context?.state !== 'running' || isMuted) return;
  for (const { hertz, at, length } of SOUNDS[name]) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
