import { type ReactNode, useId } from 'preact/compat';
import type { Lesson, Line } from '../../../coach/review.ts';
import { positionAfter } from '../../../rules/moves.ts';
import { isCorner } from '../../../rules/piles.ts';
import { playsForChips } from '../../../rules/scoring.ts';
import type { SeatView } from '../../../rules/view.ts';
import { useSettings } from '../../data/settings/settings.ts';
import { CardRow } from '../../shared/cards/CardRow.tsx';
import { sortedHand } from '../../shared/cards/hand-order.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { ownTurnNumber, percent } from './figures.ts';
import { SmallBoard } from './SmallBoard.tsx';

interface Props {
  readonly lesson: Lesson;
  /** As the turn began. */
  readonly view: SeatView;
  /** The match, the deal and the turn, as segments of an address. */
  readonly place: readonly string[];
}

/** A turn's moves by their cards: "8♥ → 9♣", or "Pile 7♠ → 8♥". */
function Moves({ view, line }: { readonly view: SeatView; readonly line: Line }): ReactNode {
  const text = useText();
  const moves = line.moves.filter((move) => move.kind !== 'end');
  if (moves.length === 0) return <p>{text.review.noMove}</p>;
  return (
    <ol className="short-moves">
      {moves.map((move, step) => {
        const { piles } = moves.slice(0, step).reduce(positionAfter, view);
        const top = piles[move.to].at(-1);
        const moved = text.cards.short(move.kind === 'card' ? move.card : piles[move.from][0]);
        return (
          <li key={step}>
            <span aria-hidden="true">
              {move.kind === 'pile' ? text.review.pileOf(moved) : moved} →{' '}
              {top ? text.cards.short(top) : text.review.space(isCorner(move.to))}
            </span>
            <span className="visually-hidden">{text.hint.move(move)}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** One turn beside the better one, with the position and a way to play it again. */
export function LessonCard({ lesson, view, place }: Props): ReactNode {
  const text = useText();
  const say = text.review;
  const { handOrder } = useSettings();
  const headingId = useId();
  const points = Math.round(100 * lesson.best.chance) - Math.round(100 * lesson.played.chance);
  const fault = lesson.missedOut ? say.couldGoOut : points > 0 ? say.cost(points) : say.riskedMatch;
  const countsPenalties = view.rules.target > 0 && !playsForChips(view.rules);
  const lines = [
    { name: 'played', line: lesson.played },
    { name: 'better', line: lesson.best },
  ] as const;

  return (
    <article className="panel stack lesson" aria-labelledby={headingId}>
      <h3 id={headingId}>
        {say.turn(ownTurnNumber(lesson.index, view.handSizes.length))}: {fault}
      </h3>
      <div className="lesson-position felt">
        <SmallBoard piles={view.piles} />
        <section aria-label={text.table.regions.hand}>
          <CardRow cards={sortedHand(view.hand, handOrder)} />
        </section>
      </div>
      <div className="lesson-lines">
        {lines.map(({ name, line }) => (
          <div key={name} className={name}>
            <h4>{say[name]}</h4>
            <Moves view={view} line={line} />
            <b>{say.chanceIs(percent(text, line.chance))}</b>
            {countsPenalties && <small>{say.holding(line.held)}</small>}
          </div>
        ))}
      </div>
      <details>
        <summary>{say.why}</summary>
        <ol className="lesson-steps">
          {lesson.steps.map(({ move, reason }, step) => (
            <li key={step}>
              <strong>{text.hint.move(move)}.</strong> {text.hint.reason(reason)}
            </li>
          ))}
        </ol>
      </details>
      <div className="row">
        <a className="button primary" href={pathTo('retry', ...place)} aria-describedby={headingId}>
          {say.tryAgain}
        </a>
        <a className="button" href={pathTo('replay', ...place)} aria-describedby={headingId}>
          {say.seeInReplay}
        </a>
      </div>
    </article>
  );
}
