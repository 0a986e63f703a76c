import { type ReactNode, useState } from 'preact/compat';
import { tokenFor } from '../../../data/online/my-tables.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { type Identity, NameForm } from '../common/NameForm.tsx';
import { useTable } from '../common/table-context.ts';
import { ComeBackButtons } from './ComeBack.tsx';
import { seatsOnOffer } from './requests.ts';
import { useRequestStatus } from './use-request-status.tsx';

const ONE_MORE = -1;

/** Every way to a seat that there is for a visitor: a free one, a bot's, one more, or their own from another browser. */
export function TakeSeat(): ReactNode {
  const text = useText();
  const say = text.online;
  const { client, table } = useTable();
  const status = useRequestStatus();
  const [isNameTaken, setNameTaken] = useState(false);
  const [chosen, choose] = useState<number | null>(null);
  const isFree = table.seats.some(({ kind }) => kind === 'open');
  const offers = seatsOnOffer(table);
  const ids = offers.map((seat) => seat?.id ?? ONE_MORE);
  const someoneIsAway = table.seats.some((seat) => seat.kind === 'person' && seat.away);

  function offerName(id: number): string {
    const bot = offers[ids.indexOf(id)];
    return bot ? say.sit.inPlaceOf(bot.name, text.setup.levels[bot.level].name) : say.sit.oneMore;
  }

  async function ask(identity: Identity): Promise<string | null> {
    const who = { ...identity, token: tokenFor(table.code) };
    // The bot that took over from someone who left still has their name.
    const namesake = offers.find((seat) => seat?.name.toLowerCase() === who.name.toLowerCase());
    const seatId = namesake?.id ?? ids.find((id) => id === chosen) ?? ids[0];
    const asked = seatId === ONE_MORE ? { type: 'join' as const } : { type: 'claim' as const, seatId };
    const outcome = await client.askForSeat({ ...who, ...(isFree ? { type: 'sit' } : asked) });
    if (outcome.ok) return null;
    setNameTaken(outcome.error.code === 'name-taken');
    return outcome.error.code === 'name-taken' ? say.sit.nameTaken(who.name) : say.notices[outcome.error.code];
  }

  return (
    <>
      <p className="claim-status" role="status">
        {status}
      </p>
      {!status && !isFree && <p>{offers.length > 0 ? say.sit.late : say.sit.full}</p>}
      {!status && (isFree || offers.length > 0) && (
        <NameForm action={isFree ? say.sit.action : say.sit.ask} onSubmit={ask}>
          {!isFree && offers.length > 1 && (
            <SelectField
              label={say.sit.which}
              choices={ids}
              nameOf={offerName}
              value={ids.find((id) => id === chosen) ?? ids[0]}
              onChange={choose}
            />
          )}
        </NameForm>
      )}
      {!status && someoneIsAway && (
        <>
          <p className="soft">{say.sit.comingBack}</p>
          <div className="row even">
            <ComeBackButtons className="button" />
          </div>
        </>
      )}
      {!status && !someoneIsAway && (!isFree || isNameTaken) && <p className="soft">{say.sit.stillOpenElsewhere}</p>}
    </>
  );
}
