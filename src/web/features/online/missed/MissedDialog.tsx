import './missed.css';
import { type ReactNode, useState } from 'preact/compat';
import type { Missed, MissedDeal } from '../../../../protocol/missed.ts';
import { isSingleDeal } from '../../../../rules/scoring.ts';
import { CardRow } from '../../../shared/cards/CardRow.tsx';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { useCooldown } from '../../../shared/ui/use-cooldown.ts';
import { headline } from '../../../table/model/narration.ts';
import { ReactionFace } from '../common/ReactionFace.tsx';
import { TallyLine } from '../common/Tally.tsx';
import { useTable } from '../common/table-context.ts';
import { missedTurns } from './missed-turns.ts';

function Turns({ deal }: { readonly deal: MissedDeal }): ReactNode {
  const say = useText().online.missed;
  return (
    <ol className="missed-turns">
      {missedTurns(deal).map(({ index, seat, by, cards, pilesMoved }) => {
        const who = { name: deal.players[seat].name, isYou: seat === deal.view.seat };
        return (
          <li key={index}>
            <p>
              <b>{by ? say.assisted[by](who) : who.name}</b> {say.deeds(cards.length, pilesMoved)}
            </p>
            {cards.length > 0 && <CardRow cards={cards} />}
          </li>
        );
      })}
    </ol>
  );
}

function Result({ deal: { players, view } }: { readonly deal: MissedDeal }): ReactNode {
  const text = useText();
  return (
    <section className="panel stack missed-result">
      <h3>{headline(text, { players, view, sheet: [] })}</h3>
      <ul>
        {players.map(({ name }, seat) => (
          <li key={name}>
            <p>
              <bdi>{name}</bdi> {!isSingleDeal(view.rules) && <b>{text.result.runningTotal(view.scores[seat])}</b>}
            </p>
            {view.result?.hands[seat].length ? (
              <CardRow cards={view.result.hands[seat]} />
            ) : (
              <small>{text.result.wentOut}</small>
            )}
          </li>
        ))}
      </ul>
      {view.phase === 'match-over' && <TallyLine />}
    </section>
  );
}

/** What happened while the player was away, a deal at a time. */
export function MissedDialog({ missed }: { readonly missed: Missed }): ReactNode {
  const say = useText().online.missed;
  const { client, table } = useTable();
  const [page, setPage] = useState(0);
  const [isCoolingDown, coolDown] = useCooldown();
  const deal = missed.deals.at(page);
  const isLast = page >= missed.deals.length - 1;
  // The table itself shows the result of the deal that lies on it.
  const isOnTable = deal?.match === table.match && deal.view.number === table.view?.number;

  function goOn(): void {
    if (isCoolingDown) return;
    coolDown();
    if (isLast) client.catchUp.acknowledge();
    else setPage(page + 1);
  }

  const next = (
    <button type="button" className="button primary" aria-disabled={isCoolingDown} onClick={goOn}>
      {isLast ? say.done : say.next}
    </button>
  );
  return (
    <Dialog key={page} title={say.title} onClose={client.catchUp.acknowledge} actions={next}>
      {page === 0 &&
        missed.reactions.map(({ name, reaction }, index) => (
          <p key={index}>
            <b>{name}:</b> <ReactionFace reaction={reaction} />
          </p>
        ))}
      {deal && (missed.deals.length > 1 || !isOnTable) && (
        <p className="soft">{say.which(deal.view.number, deal.match - table.match)}</p>
      )}
      {deal?.view.result && !isOnTable && <Result deal={deal} />}
      {deal && <Turns deal={deal} />}
    </Dialog>
  );
}
