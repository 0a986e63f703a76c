import { type ReactNode, useState } from 'preact/compat';
import { tokenFor } from '../../../data/online/my-tables.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { CodeForm } from '../common/CodeForm.tsx';
import { useTable } from '../common/table-context.ts';
import { canBeAnswered } from './requests.ts';

/** "I am Bo", for each person who is away and may be back in this browser. */
export function ComeBackButtons({ className }: { readonly className: string }): ReactNode {
  const say = useText().online.claim;
  const { client, table } = useTable();
  const [isAlone, setAlone] = useState(false);

  function ask(seatId: number): void {
    if (canBeAnswered(table, seatId)) void client.askForSeat({ type: 'claim', token: tokenFor(table.code), seatId });
    else setAlone(true);
  }

  return (
    <>
      {table.seats.map(
        (seat) =>
          seat.kind === 'person' &&
          seat.away && (
            <button key={seat.id} type="button" className={className} onClick={() => ask(seat.id)}>
              {say.iAm(seat.name)}
            </button>
          ),
      )}
      {isAlone && (
        <Dialog title={say.wayBack} onClose={() => setAlone(false)}>
          <p>{say.alone}</p>
          <CodeForm forPersonalLink />
        </Dialog>
      )}
    </>
  );
}
