import './home.css';
import type { ReactNode } from 'preact/compat';
import { LEVELS } from '../../../record/players.ts';
import { type Preset, presetRules } from '../../../rules/options.ts';
import { isOffered } from '../../data/matches/entry.ts';
import { underWay } from '../../data/matches/library.ts';
import { namedSeats } from '../../data/matches/names.ts';
import { seatsAgainstBot, setupChoice } from '../../data/setup/setup-choice.ts';
import { StorageNotices } from '../../panels/StorageNotices.tsx';
import { continuePath, playNewMatch } from '../../panels/start-match.ts';
import { CardFace } from '../../shared/cards/CardFace.tsx';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { homeLinks } from './home-links.ts';
import { OnlineEntry } from './OnlineEntry.tsx';

const KINGS = ['KS', 'KH', 'KC', 'KD'] as const;

function QuickPlay(): ReactNode {
  const text = useText();
  const choice = useObservable(setupChoice);
  const unfinished = useObservable(underWay).find(isOffered);

  function play(preset: Preset): void {
    playNewMatch(seatsAgainstBot(choice.quickLevel), presetRules(preset));
  }

  return (
    <>
      {unfinished && (
        <a className="button gold big" href={continuePath(unfinished)}>
          {text.home.resume}
          <span>
            {text.home.resumeDetail(
              unfinished.deals,
              namedSeats(text, unfinished.players).map(({ name }) => name),
            )}
          </span>
        </a>
      )}
      <div className="pair">
        {(['bicycle', 'classic'] as const).map((preset) => (
          <button
            key={preset}
            type="button"
            className={`button big ${unfinished ? 'shaded' : 'gold'}`}
            onClick={() => play(preset)}
          >
            {text.home.quick[preset].label} <span>{text.home.quick[preset].detail}</span>
          </button>
        ))}
      </div>
      <fieldset className="levels">
        <legend className="visually-hidden">{text.home.opponent}</legend>
        {LEVELS.map((level) => (
          <label key={level} title={text.setup.levels[level].help}>
            <input
              type="radio"
              name="level"
              checked={choice.quickLevel === level}
              onChange={() => setupChoice.set({ ...choice, quickLevel: level })}
            />
            {text.setup.levels[level].name}
          </label>
        ))}
      </fieldset>
    </>
  );
}

export function HomeScreen(): ReactNode {
  const text = useText();
  return (
    <main className="home felt">
      <header>
        <div className="kings">
          {KINGS.map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </div>
        <h1>{text.app.name}</h1>
      </header>
      <div className="home-menu">
        <StorageNotices />
        <QuickPlay />
        <a className="button shaded" href={pathTo('setup')}>
          <Icon name="sliders" />
          {text.home.setup}
        </a>
        <OnlineEntry />
        <nav className="pair" aria-label={text.home.more}>
          {homeLinks(text).map(({ href, icon, label }) => (
            <a key={href} className="button shaded" href={href}>
              <Icon name={icon} />
              {label}
            </a>
          ))}
        </nav>
      </div>
    </main>
  );
}
