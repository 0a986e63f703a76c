import type { ReactNode } from 'preact/compat';
import { LEVEL_RATINGS } from '../../../bots/rating.ts';
import { LEVELS } from '../../../record/players.ts';
import type { RatingPoint } from '../../data/matches/rating.ts';
import { useText } from '../../shared/text/use-text.ts';

const MATCHES_SHOWN = 100;
/** In rating points: room above and below the line, which brings the neighbouring levels into view. */
const MARGIN = 70;
/** In percent of the height: labels any closer would overlap. */
const LABEL_GAP = 14;

/** The latest ratings, between lines that mark the bots' levels. */
export function RatingGraph({ history }: { readonly history: readonly RatingPoint[] }): ReactNode {
  const text = useText();
  const shown = history.slice(-MATCHES_SHOWN);
  const values = shown.map(({ value }) => Math.round(value));
  const [low, high] = [Math.min(...values) - MARGIN, Math.max(...values) + MARGIN];
  const topOf = (value: number): number => (100 * (high - value)) / (high - low);
  const points = values.map((value, index) => `${(100 * index) / (values.length - 1)},${topOf(value)}`);

  const marks: { name: string; top: number }[] = [];
  for (const level of LEVELS.toReversed()) {
    const top = topOf(LEVEL_RATINGS[level]);
    const isClear = top - (marks.at(-1)?.top ?? -LABEL_GAP / 2) >= LABEL_GAP;
    if (isClear && top <= 100 - LABEL_GAP / 2) marks.push({ name: text.setup.levels[level].name, top });
  }

  const since = new Date(shown[0].playedAt).toLocaleDateString(text.language, { dateStyle: 'medium' });
  const words = text.history.rating.change(values[0], values[values.length - 1], since);
  return (
    <figure className="rating-graph">
      <svg aria-hidden="true">
        {marks.map(({ name, top }) => (
          <g key={name}>
            <text y={`${top}%`}>{name}</text>
            <line x1="28%" x2="100%" y1={`${top}%`} y2={`${top}%`} />
          </g>
        ))}
        <svg aria-hidden="true" x="28%" width="72%" viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={points.join(' ')} />
        </svg>
      </svg>
      <figcaption className="soft">{words}</figcaption>
    </figure>
  );
}
