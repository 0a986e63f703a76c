import './opponent-dialog.css';
import { type ReactNode, useMemo } from 'preact/compat';
import { botName } from '../../../record/bot-names.ts';
import { LEVELS, type Level } from '../../../record/players.ts';
import { readRating } from '../../data/career/read-rating.ts';
import { useReading } from '../../data/career/use-reading.ts';
import { DEALS_TO_BE_RATED, hasBeaten, UNRATED } from '../../data/matches/rating.ts';
import { currentPace } from '../../data/settings/pace.ts';
import { type QuickGame, quickGame, quickGamesWith, rulesOfQuickGame } from '../../data/setup/quick-game.ts';
import { seatsAgainstBot, setupChoice } from '../../data/setup/setup-choice.ts';
import { minutesFor, useGameLength } from '../../forms/game-length.ts';
import { BeatenMark } from '../../shared/faces/BeatenMark.tsx';
import { Face } from '../../shared/faces/Face.tsx';
import { faceOfLevel } from '../../shared/faces/faces.ts';
import { StallingSwitch } from '../../shared/house-rules/StallingSwitch.tsx';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useWholeText } from '../../shared/text/use-whole-text.ts';
import { Dialog } from '../../shared/ui/Dialog.tsx';

/** They choose to keep a card that they could play in more than a third of their turns. */
const HOLDING_BACK: readonly Level[] = ['steady', 'strong', 'veteran', 'expert'];

function Ladder(): ReactNode {
  const text = useWholeText();
  const say = text.ladder;
  const choice = useObservable(setupChoice);
  const chosen = choice.quickLevel;
  const rated = useReading(readRating) ?? UNRATED;
  const levelOf = (level: Level): string => text.setup.levelOf(level, botName(level));
  return (
    <fieldset className="cast">
      <legend className="visually-hidden">{say.opponent}</legend>
      {LEVELS.map((level) => (
        <label key={level} className="face-choice">
          <input
            type="radio"
            name="opponent"
            checked={level === chosen}
            onChange={() => setupChoice.set({ ...choice, quickLevel: level })}
          />
          <Face id={faceOfLevel(level)} mood={level === chosen ? 'pleased' : 'calm'} />
          <b>{botName(level)}</b> <span className="visually-hidden">{levelOf(level)}</span>{' '}
          {HOLDING_BACK.includes(level) && <small>{say.holdsBack}</small>} {hasBeaten(rated, level) && <BeatenMark />}{' '}
          {rated.rating.deals >= DEALS_TO_BE_RATED && level === rated.suggested && <mark>{say.suggested}</mark>}
        </label>
      ))}
      <p aria-live="polite">
        <span>
          <b>{levelOf(chosen)}.</b> {text.setup.levels[chosen].help}
        </span>
      </p>
    </fieldset>
  );
}

function Game({ game, isChosen }: { readonly game: QuickGame; readonly isChosen: boolean }): ReactNode {
  const text = useWholeText();
  const { rules: own, quickLevel } = useObservable(setupChoice);
  const rules = useMemo(() => rulesOfQuickGame(game, own), [game, own]);
  const length = useGameLength(rules, 2);
  const minutes = length && minutesFor(length, seatsAgainstBot(quickLevel), currentPace().pauseMs);
  return (
    <label>
      <input type="radio" name="game" checked={isChosen} onChange={() => quickGame.set(game)} />
      <b>{text.home.games[game]}</b> <small>{minutes && text.ladder.minutes(minutes)}</small>
    </label>
  );
}

export interface OpponentDialogProps {
  readonly game: QuickGame;
  readonly onPlay: () => void;
  readonly onClose: () => void;
}

/** Chooses who Play deals against, weakest first, and for how long. */
export function OpponentDialog({ game: chosen, onPlay, onClose }: OpponentDialogProps): ReactNode {
  const say = useWholeText().ladder;
  const choice = useObservable(setupChoice);
  const actions = (
    <>
      <a className="button" href={pathTo('setup')}>
        {say.setup}
      </a>
      <button type="button" className="button primary" onClick={onPlay}>
        {say.play}
      </button>
    </>
  );
  return (
    <Dialog title={say.opponent} onClose={onClose} actions={actions}>
      <Ladder />
      <fieldset className="quick-games">
        <legend className="visually-hidden">{say.game}</legend>
        {quickGamesWith(choice.rules).map((game) => (
          <Game key={game} game={game} isChosen={game === chosen} />
        ))}
      </fieldset>
      <StallingSwitch
        rules={choice.rules}
        note={say.unrated}
        onChange={(rules) => setupChoice.set({ ...choice, rules })}
      />
    </Dialog>
  );
}
