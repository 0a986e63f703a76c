import './sheet.css';
import { type ReactNode, useEffect } from 'preact/compat';
import { randomId } from '../../../random/secure.ts';
import { hasPot, playsForChips } from '../../../rules/scoring.ts';
import { dealerOf, leaderOf, rematchLeader } from '../../../rules/state.ts';
import { type Pad, type PadScore, savePad, scorePad } from '../../data/matches/pad.ts';
import { Face } from '../../shared/faces/Face.tsx';
import { optionHelp } from '../../shared/house-rules/option-text.ts';
import { goTo, pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { absorbSecondTap } from '../../shared/ui/double-tap.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { Confetti } from './Confetti.tsx';
import { DealsTable } from './DealsTable.tsx';
import { type ShownSeat, shownSeats } from './model/seats.ts';
import { noteSheetShown } from './sheet-history.ts';
import { Totals } from './Totals.tsx';

interface BannerProps {
  readonly pad: Pad;
  readonly score: PadScore;
  readonly seats: readonly ShownSeat[];
}

function Winners({ pad: { rules }, score: { winners, pot }, seats }: BannerProps): ReactNode {
  const text = useText().pad;
  return (
    <section className="pad-banner felt won" role="alert">
      <Confetti />
      <div className="pad-winners">
        {winners.map((seat) => (
          <Face key={seat} id={seats[seat].face} mood="pleased" />
        ))}
      </div>
      <h2>{text.won(winners.map((seat) => seats[seat].name))}</h2>
      {rules.pot > 0 && <p>{text.potWon(pot, winners.length)}</p>}
    </section>
  );
}

function NextDeal({ pad: { rules, leader }, score: { results, scores, pot }, seats }: BannerProps): ReactNode {
  const text = useText().pad;
  const seating = { firstLeader: leader, number: results.length + 1, scores, pot };
  const potLine = playsForChips(rules) ? text.chipsBeforeDeal(pot) : text.potHolds(pot);
  return (
    <section className="pad-banner felt">
      <h2>{text.deal(seating.number, rules.deals)}</h2>
      <p>{text.turns(seats[dealerOf(seating)].name, seats[leaderOf(seating)].name)}</p>
      {hasPot(rules) && <p className="pad-pot">{potLine}</p>}
    </section>
  );
}

/** The pad as it lies on the table between deals. */
export function Sheet({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const text = useText();
  useEffect(() => noteSheetShown(id), [id]);
  const score = scorePad(pad);
  const shown = { pad, score, seats: shownSeats(text, pad) };
  const isOver = score.winners.length > 0;
  const number = score.results.length + 1;

  function rematch(): void {
    const leader = rematchLeader({ ...score, firstLeader: pad.leader, number });
    const rematchId = randomId();
    absorbSecondTap();
    savePad(rematchId, { ...pad, leader, deals: [] });
    goTo('pad', rematchId);
  }

  const action = (
    <button type="button" className="button primary" onClick={isOver ? rematch : () => goTo('pad', id, String(number))}>
      {isOver ? text.pad.rematch : text.pad.enter(number)}
    </button>
  );
  return (
    <Page title={text.family.pad.title} actions={action}>
      {isOver ? <Winners {...shown} /> : <NextDeal {...shown} />}
      <Totals {...shown} />
      {pad.deals.length > 0 && <DealsTable id={id} {...shown} />}
      <p className="soft">
        {optionHelp(text, pad.rules, 'scoring')} {optionHelp(text, pad.rules, 'target')}
      </p>
      <a className="button" href={pathTo('pad', id, 'setup')}>
        {text.pad.setup}
      </a>
    </Page>
  );
}
