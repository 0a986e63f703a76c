import './rating.css';
import type { ReactNode } from 'preact/compat';
import { LEVEL_RATINGS } from '../../../bots/rating.ts';
import { botName } from '../../../record/bot-names.ts';
import { presetRules } from '../../../rules/options.ts';
import { DEALS_TO_BE_RATED, type PlayerRating } from '../../data/matches/rating.ts';
import { seatsAgainstBot, setupChoice } from '../../data/setup/setup-choice.ts';
import { playNewMatch } from '../../panels/start-match.ts';
import { Face } from '../../shared/faces/Face.tsx';
import { faceOf } from '../../shared/faces/faces.ts';
import { useText } from '../../shared/text/use-text.ts';
import { RatingGraph } from './RatingGraph.tsx';

function NextOpponent({ level }: { readonly level: PlayerRating['suggested'] }): ReactNode {
  const text = useText();
  const say = text.history.rating;
  const name = botName(level, []);

  function play(): void {
    setupChoice.set({ ...setupChoice.get(), quickLevel: level });
    playNewMatch(seatsAgainstBot(level), presetRules('bicycle'));
  }

  return (
    <div className="next-opponent">
      <Face id={faceOf({ name, bot: level }, 1)} />
      <p>
        {say.evenGame} <strong>{name}</strong>{' '}
        <small>
          {text.setup.levels[level].name} · {Math.round(LEVEL_RATINGS[level])}
        </small>
      </p>
      <button type="button" className="button primary" aria-label={say.playAgainst(name)} onClick={play}>
        {say.play}
      </button>
    </div>
  );
}

export function RatingPanel({ rated: { rating, suggested, history } }: { readonly rated: PlayerRating }): ReactNode {
  const say = useText().history.rating;
  const isRated = rating.deals >= DEALS_TO_BE_RATED;
  return (
    <section className="panel stack">
      <div className="rating-head">
        <h2>{say.title}</h2>
        {isRated && <strong>{Math.round(rating.value)}</strong>}
      </div>
      {isRated && history.length > 1 && <RatingGraph history={history} />}
      {isRated && <NextOpponent level={suggested} />}
      <small>{isRated ? say.how(rating.deals) : say.notYet(DEALS_TO_BE_RATED - rating.deals)}</small>
    </section>
  );
}
