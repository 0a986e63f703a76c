import type { ReactNode } from 'preact/compat';
import type { Player } from '../../../record/players.ts';
import { presetRules } from '../../../rules/options.ts';
import { withoutDefaultNames } from '../../data/matches/names.ts';
import { playNewMatch } from '../../panels/start-match.ts';
import { useText } from '../../shared/text/use-text.ts';

interface Props {
  readonly players: readonly Player[];
  readonly onRestart: () => void;
}

/** Under the result: how it was scored, and the way on. */
export function Farewell({ players, onRestart }: Props): ReactNode {
  const text = useText();
  const words = text.tutorial;
  return (
    <div className="farewell">
      <p>
        {words.scoring} <strong>{words.ready}</strong>
      </p>
      <button type="button" className="button" onClick={onRestart}>
        {words.again}
      </button>
      <button
        type="button"
        className="button primary"
        onClick={() => playNewMatch(withoutDefaultNames(players, text), presetRules('bicycle'))}
      >
        {words.play}
      </button>
    </div>
  );
}
