import './result.css';
import type { ReactNode } from 'preact/compat';
import type { HandCard } from '../../../../rules/cards.ts';
import { cardValue, type DealResult, hasPot, playsForChips } from '../../../../rules/scoring.ts';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { CardRow } from '../../../shared/cards/CardRow.tsx';
import { sortedHand } from '../../../shared/cards/hand-order.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Icon } from '../../../shared/ui/Icon.tsx';
import { actorAt } from '../../model/narration.ts';
import { Standings } from './Standings.tsx';

interface Props {
  readonly state: TableState;
  readonly result: DealResult;
}

function HandLeft({ state: { players, view }, result, seat }: Props & { readonly seat: number }): ReactNode {
  const text = useText().result;
  const { rules } = view;
  const hand = sortedHand(result.hands[seat], 'rank');
  const chips = playsForChips(rules);
  const goesOn = view.winners.length === 0;
  const potNews = [
    result.paid[seat] > 0 && text.paid(result.paid[seat], chips),
    chips && result.added[seat] > 0 && text.tookPot(result.added[seat]),
  ];
  return (
    <li className="hand-left" data-won={result.winners.includes(seat) || undefined}>
      <h3>
        {result.winners.includes(seat) && (goesOn || rules.target === 0) && <Icon name="crown" />}
        <bdi>{players[seat].name}</bdi>
        <span>{hand.length === 0 ? text.wentOut : chips ? '' : text.penalty(result.penalties[seat])}</span>
        {goesOn && <span className="running-total">{text.runningTotal(view.scores[seat])}</span>}
      </h3>
      {hand.length > 0 && (
        <CardRow cards={hand} captionOf={(card) => `${chips ? '' : '+'}${cardValue(rules, card as HandCard)}`} />
      )}
      {potNews.some(Boolean) && <small>{potNews.filter(Boolean).join(' ')}</small>}
    </li>
  );
}

/** How the deal ended, and every hand with what each card cost. */
export function DealOutcome({ state, result }: Props): ReactNode {
  const text = useText();
  const { rules, winners, pot } = state.view;
  const isOver = winners.length > 0;
  const celebrates = isOver && (state.view.seat === null || winners.includes(state.view.seat));
  const dealWinners = result.winners.map((seat) => actorAt(state, seat));
  const seats = state.players.map((_, seat) => seat);
  const winnersFirst = [...result.winners, ...seats.filter((seat) => !result.winners.includes(seat))];
  const sentences = [
    text.options.scoring.values[rules.scoring].help,
    rules.jokers > 0 && text.result.jokerValue,
    rules.pot > 0 && text.result.potRule,
    hasPot(rules) && pot > 0 && (isOver && rules.pot > 0 ? text.result.potWon(pot) : text.result.potHolds(pot)),
  ];
  return (
    <>
      {celebrates && (
        <div className="trophy">
          <Icon name="crown" />
        </div>
      )}
      {isOver && rules.target > 0 && (
        <>
          <Standings state={state} />
          <h3 className="last-deal">{text.result.lastDeal(dealWinners)}</h3>
        </>
      )}
      {result.ending === 'impasse' && <p>{text.result.impasse}</p>}
      <ul className="hands-left">
        {winnersFirst.map((seat) => (
          <HandLeft key={seat} state={state} result={result} seat={seat} />
        ))}
      </ul>
      <p className="soft">{sentences.filter(Boolean).join(' ')}</p>
    </>
  );
}
