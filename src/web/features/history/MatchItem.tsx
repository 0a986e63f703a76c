import { type ReactNode, useState } from 'preact/compat';
import { parseRules } from '../../../record/rules-text.ts';
import { overriddenOptions } from '../../../rules/options.ts';
import { type FinishedMatch, isOver, ownSeat } from '../../data/matches/entry.ts';
import { forgetMatch, recallMatch } from '../../data/matches/finished-matches.ts';
import { useMatchStarter } from '../../panels/use-match-starter.tsx';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { ConfirmDialog } from '../../shared/ui/ConfirmDialog.tsx';
import { datedFileName, downloadText } from '../../shared/ui/download.ts';
import { Icon } from '../../shared/ui/Icon.tsx';

interface Props {
  readonly entry: FinishedMatch;
}

function RulesName({ written }: { readonly written: string }): ReactNode {
  const { rulesName, presets } = useText().options;
  const rules = parseRules(written);
  return (
    rules.ok && <small>{rulesName(presets[rules.value.preset].name, overriddenOptions(rules.value).length)}</small>
  );
}

function MatchActions({ entry, record }: Props & { readonly record: string }): ReactNode {
  const say = useText().history.matches;
  // The match stays in the list as it was left, so what follows counts for no statistics.
  const starter = useMatchStarter({ imported: true });
  const fileName = datedFileName('kings-corner', new Date(entry.endedAt), 'kic');

  function playOn(): void {
    const match = recallMatch(entry.id);
    if (match) starter.start(match);
  }

  return (
    <>
      {!isOver(entry) && (
        <button type="button" className="button primary" onClick={playOn}>
          {say.playOn}
        </button>
      )}
      <a className="button" href={pathTo('replay', entry.id)}>
        {say.replay}
      </a>
      <a className="button" href={pathTo('review', entry.id)}>
        {say.review}
      </a>
      <button type="button" className="button" onClick={() => downloadText(fileName, record)}>
        {say.download}
      </button>
      {starter.dialog}
    </>
  );
}

/** A line of the list, which opens to show the scores and what can be done with the match. */
export function MatchItem({ entry, onForgotten }: Props & { readonly onForgotten: () => void }): ReactNode {
  const text = useText();
  const say = useText().history.matches;
  const [isAsking, setAsking] = useState(false);
  const { players, winners, scores, deals } = entry.outcome;
  const seat = entry.source === 'imported' ? null : ownSeat(entry);
  const isWon = seat !== null && winners.includes(seat);
  const verdict = isWon ? say.youWon : say.wonBy(winners.map((winner) => players[winner].name));
  const when = new Date(entry.endedAt).toLocaleString(text.language, { dateStyle: 'medium', timeStyle: 'short' });
  const seats = players.map(({ name, bot }, index) => ({ id: index, name, bot, score: scores[index] }));

  function forget(): void {
    forgetMatch(entry.id);
    onForgotten();
  }

  return (
    <li>
      <details>
        <summary>
          <span className="verdict" data-won={isWon || undefined}>
            <Icon name={isWon ? 'crown' : 'scores'} />
          </span>
          <span className="match-words">
            <strong>{isOver(entry) ? verdict : say.unfinished}</strong>{' '}
            <small>
              {[when, say.sources[entry.source], deals > 1 && say.deals(deals)].filter(Boolean).join(' · ')}
            </small>
          </span>
          <Icon name="forward" />
        </summary>
        <div className="stack">
          <dl className="final-scores">
            {seats.map(({ id, name, bot, score }) => (
              <div key={id}>
                <dt>
                  <bdi>{name}</bdi> {bot && <small>{text.setup.botOfLevel(text.setup.levels[bot].name)}</small>}
                </dt>
                <dd>{score}</dd>
              </div>
            ))}
          </dl>
          <RulesName written={entry.outcome.rules} />
          {entry.record === null && <small>{say.movesGone}</small>}
          <div className="row">
            {entry.record !== null && <MatchActions entry={entry} record={entry.record} />}
            <button type="button" className="button" onClick={() => setAsking(true)}>
              {say.forget.confirm}
            </button>
          </div>
        </div>
      </details>
      {isAsking && <ConfirmDialog question={say.forget} onConfirm={forget} onClose={() => setAsking(false)} />}
    </li>
  );
}
