import type { ReactNode } from 'preact/compat';
import type { Player } from '../../../record/players.ts';
import { presetRules } from '../../../rules/options.ts';
import { freshMatch } from '../../data/matches/current-match.ts';
import { useMatchStarter } from '../../panels/use-match-starter.tsx';
import { useText } from '../../shared/text/use-text.ts';

interface Props {
  readonly players: readonly Player[];
  readonly onRestart: () => void;
}

/** Under the result: how it was scored, and the way on. */
export function Farewell({ players, onRestart }: Props): ReactNode {
  const words = useText().tutorial;
  const starter = useMatchStarter();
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
        onClick={() => starter.start(freshMatch(players, presetRules('bicycle')))}
      >
        {words.play}
      </button>
      {starter.dialog}
    </div>
  );
}
