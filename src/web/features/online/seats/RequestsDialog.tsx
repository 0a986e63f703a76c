import './seats.css';
import { type ReactNode, useState } from 'preact/compat';
import { type ClaimInfo, DEAL_IN_TIMES, type DealInTime } from '../../../../protocol/table.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { useCooldown } from '../../../shared/ui/use-cooldown.ts';
import { useTable } from '../common/table-context.ts';

interface Props {
  readonly onClose: () => void;
}

function SeatRequest({ claim, onClose }: Props & { readonly claim: ClaimInfo }): ReactNode {
  const say = useText().online.requests;
  const { client, table } = useTable();
  const seat = table.seats.find(({ id }) => id === claim.seatId);
  const times = DEAL_IN_TIMES.filter((time) => seat || time !== 'now');
  const [when, setWhen] = useState<DealInTime>(seat ? 'now' : 'next-match');
  const [isNew] = useCooldown(true);
  const hasChoice = table.view !== null && seat?.kind !== 'person';

  function answer(allow: boolean): void {
    if (isNew) return;
    onClose();
    void client.command({
      type: 'answer-claim',
      claimId: claim.id,
      word: claim.word,
      allow,
      when: hasChoice ? when : undefined,
    });
  }

  const forOther = seat?.kind === 'bot' ? say.forBot(claim.name, seat.name) : say.forOneMore(claim.name);
  return (
    <li className="panel stack seat-request">
      <p>
        <b className="request-number">{claim.word}</b> {seat?.kind === 'person' ? say.forPerson(seat.name) : forOther}
      </p>
      {hasChoice && (
        <SelectField
          label={say.when}
          help={!seat && when === 'next-deal' ? say.endsMatch : undefined}
          choices={times}
          nameOf={(time) => say.times[time]}
          value={when}
          onChange={setWhen}
        />
      )}
      <div className="row even">
        <button type="button" className="button" aria-disabled={isNew} onClick={() => answer(false)}>
          {say.refuse(claim.word)}
        </button>
        <button type="button" className="button primary" aria-disabled={isNew} onClick={() => answer(true)}>
          {say.allow(claim.word)}
        </button>
      </div>
    </li>
  );
}

/** The host's view of who is asking for a seat. It closes on each answer, so that no press can give two. */
export function RequestsDialog({ onClose }: Props): ReactNode {
  const say = useText().online.requests;
  const { claims } = useTable().table;
  const hasRivals = claims.some(({ rivals }) => rivals > 0);
  return (
    <Dialog title={say.title} onClose={onClose}>
      <p className={hasRivals ? 'problem' : undefined} role="status">
        {claims.length === 0 ? say.none : hasRivals ? say.rivals : say.check}
      </p>
      {/* When one comes or goes the others move, so all of them wait a moment before they take a press. */}
      <ul key={claims.map(({ id }) => id).join()} className="stack seat-requests">
        {claims.map((claim) => (
          <SeatRequest key={claim.id} claim={claim} onClose={onClose} />
        ))}
      </ul>
    </Dialog>
  );
}
