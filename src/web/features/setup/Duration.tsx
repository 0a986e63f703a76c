import { type ReactNode, useEffect, useState } from 'preact/compat';
import { type GameLength, measureGame } from '../../../bots/game-length.ts';
import type { Player } from '../../../record/players.ts';
import type { Rules } from '../../../rules/options.ts';
import { checkSetup } from '../../../rules/setup.ts';
import { currentPace } from '../../data/settings/pace.ts';
import { useText } from '../../shared/text/use-text.ts';
import { minutesFor } from './minutes.ts';

/** Short enough that typing never waits for it. */
const SLICE_MS = 8;

/** Null until it has been measured, and for a table that cannot be played. */
function useGameLength(rules: Rules, players: number): GameLength | null {
  const [length, setLength] = useState<GameLength | null>(null);
  useEffect(() => {
    setLength(null);
    if (checkSetup(rules, players)) return;
    const work = measureGame(rules, players);
    let timer = setTimeout(function slice(): void {
      const until = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      if (step.done) setLength(step.value);
      else timer = setTimeout(slice);
    });
    return () => clearTimeout(timer);
  }, [rules, players]);
  return length;
}

/** About how long the chosen game takes. */
export function Duration({ rules, seats }: { readonly rules: Rules; readonly seats: readonly Player[] }): ReactNode {
  const say = useText().setup;
  const length = useGameLength(rules, seats.length);
  return (
    <p className="duration" role="status">
      {length &&
        say.duration(
          minutesFor(length, seats, currentPace().pauseMs),
          rules.target > 0 ? Math.round(length.deals) : null,
        )}
    </p>
  );
}
