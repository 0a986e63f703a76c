import './result.css';
import type { ReactNode } from 'react';
import type { HandCard } from '../../rules/cards.ts';
import { cardValue, type DealResult, hasPot, playsForChips } from '../../rules/scoring.ts';
import { CardRow } from '../cards/CardRow.tsx';
import { sortedHand } from '../table/hand-order.ts';
import { actorAt } from '../table/narration.ts';
import type { TableState } from '../table/session.ts';
import { useText } from '../text/use-text.ts';
import { Icon } from '../ui/Icon.tsx';

interface Props {
  readonly state: TableState;
  readonly result: DealResult;
}

function HandLeft({ state: { players, view }, result, seat }: Props & { readonly seat: number }): ReactNode {
  const text = useText().result;
  const { rules } = view;
  const hand = sortedHand(result.hands[seat], 'rank');
  const chips = playsForChips(rules);
  const potNews = [
    result.paid[seat] > 0 && text.paid(result.paid[seat], chips),
    chips && result.added[seat] > 0 && text.tookPot(result.added[seat]),
  ];
  return (
    <li className="hand-left" data-won={result.winners.includes(seat) || undefined}>
      <h3>
        {result.winners.includes(seat) && <Icon name="crown" />}
        <bdi>{players[seat].name}</bdi>
        <span>{hand.length === 0 ? text.wentOut : chips ? '' : text.penalty(result.penalties[seat])}</span>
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
  const sentences = [
    isOver && rules.target > 0 && `${text.result.dealWon(dealWinners)}.`,
    result.ending === 'impasse' && text.result.impasse,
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
      <ul className="hands-left">
        {state.players
          .map((_, seat) => seat)
          .map((seat) => (
            <HandLeft key={seat} state={state} result={result} seat={seat} />
          ))}
      </ul>
      <p className="soft">{sentences.filter(Boolean).join(' ')}</p>
    </>
  );
}
