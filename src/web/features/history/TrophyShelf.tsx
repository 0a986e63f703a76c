import './trophies.css';
import { type ReactNode, useLayoutEffect } from 'preact/compat';
import { botName } from '../../../record/bot-names.ts';
import { LEVELS } from '../../../record/players.ts';
import { keepRun, searchPastPlay, TROPHIES, type Trophy, trophiesOf } from '../../data/career/trophies.ts';
import { useReading } from '../../data/career/use-reading.ts';
import { dailyResults } from '../../data/matches/daily.ts';
import { keptTrophies } from '../../data/matches/feats.ts';
import { hasBeaten, type PlayerRating } from '../../data/matches/rating.ts';
import type { Statistics } from '../../data/matches/statistics.ts';
import { BeatenMark } from '../../shared/faces/BeatenMark.tsx';
import { Face } from '../../shared/faces/Face.tsx';
import { faceOfLevel } from '../../shared/faces/faces.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useWholeText } from '../../shared/text/use-whole-text.ts';
import { Icon, type IconName } from '../../shared/ui/Icon.tsx';

const ICONS: Record<Trophy, IconName> = {
  'king-to-ace': 'sort',
  'three-piles': 'arrow',
  'big-table': 'people',
  impasse: 'pause',
  'out-on-a-king': 'crown',
  'three-kings': 'star',
  'whole-hand': 'far-forward',
  'four-corners': 'corners',
  sweep: 'check',
  'five-in-a-row': 'tally',
  'daily-week': 'calendar',
  'whole-ladder': 'ladder',
};

interface Props {
  readonly rated: PlayerRating;
  readonly statistics: Statistics;
}

/** The bots that have been beaten, and then the trophies, those that are earned first. */
export function TrophyShelf({ rated, statistics }: Props): ReactNode {
  const text = useWholeText();
  const say = text.trophies;
  const isPastKnown = useReading(searchPastPlay);
  useLayoutEffect(() => keepRun(statistics), [statistics]);
  const earned = trophiesOf(useObservable(keptTrophies), rated, Object.keys(useObservable(dailyResults)));
  return (
    <section className="panel stack" aria-busy={!isPastKnown}>
      <div className="rating-head">
        <h2>{say.title}</h2>
        {isPastKnown ? (
          <b>{say.outOf(earned.length, TROPHIES.length)}</b>
        ) : (
          <small>{text.history.statistics.adding}</small>
        )}
      </div>
      <ul className="rungs">
        {LEVELS.map((level) => {
          const isBeaten = hasBeaten(rated, level);
          return (
            <li key={level} data-earned={isBeaten}>
              <Face id={faceOfLevel(level)} mood={isBeaten ? 'dismayed' : 'calm'} />
              {botName(level)} {isBeaten && <BeatenMark />}
            </li>
          );
        })}
      </ul>
      <small>{say.rungs}</small>
      <ul className="trophies">
        {[...new Set([...earned, ...TROPHIES])].map((trophy) => (
          <li key={trophy} data-earned={earned.includes(trophy)}>
            <Icon name={ICONS[trophy]} />
            <b>{say.all[trophy].name}</b> <small>{say.all[trophy].how}</small>{' '}
            {earned.includes(trophy) && <span className="visually-hidden">{say.earned}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
