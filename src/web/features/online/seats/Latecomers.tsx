import type { ReactNode } from 'preact/compat';
import { useText } from '../../../shared/text/use-text.ts';
import { useTable } from '../common/table-context.ts';

/** Who has been let in and waits for a deal. The host may think again. */
export function Latecomers(): ReactNode {
  const say = useText().online.requests;
  const { client, table, isHost } = useTable();
  return table.latecomers.map(({ id, name, when }) => (
    <div key={id} className="notice">
      <p>{say.joins[when](name)}</p>
      {isHost && (
        <button
          type="button"
          className="button"
          onClick={() => client.command({ type: 'answer-claim', claimId: id, allow: false })}
        >
          {say.withdraw}
        </button>
      )}
    </div>
  ));
}
