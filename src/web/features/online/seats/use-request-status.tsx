import type { ReactNode } from 'preact/compat';
import { useText } from '../../../shared/text/use-text.ts';
import { useTable } from '../common/table-context.ts';
import { whoAnswers } from './requests.ts';

/** Where a visitor's request for a seat stands; null if they have made none. */
export function useRequestStatus(): ReactNode {
  const say = useText().online.claim;
  const { table } = useTable();
  const [claim] = table.claims;
  const promised = table.latecomers.find(({ isYou }) => isYou);
  if (table.you !== null) return null;
  if (promised) return say.promised[promised.when];
  if (!claim) return null;
  return (
    <>
      <span className="own-number">
        {say.yourNumber} <b className="request-number">{claim.word}</b>
      </span>{' '}
      <span>
        {claim.rivals > 0 ? say.rivals : ''} {whoAnswers(say, table, claim.seatId)}
      </span>
    </>
  );
}
