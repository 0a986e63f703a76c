import { type ReactNode, useState } from 'preact/compat';
import { forgetToken, keyTo } from '../../../data/online/my-tables.ts';
import { goTo } from '../../../shared/navigation/routing.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { ConfirmDialog } from '../../../shared/ui/ConfirmDialog.tsx';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { ShareButton } from '../../../shared/ui/ShareButton.tsx';
import { tableLink, useTable } from '../common/table-context.ts';
import { QrCode } from './QrCode.tsx';

/** Buttons to take one's seat to another browser, or to give it up. */
export function OwnSeat(): ReactNode {
  const say = useText().online;
  const open = useTable();
  const { client, table } = open;
  const [dialog, show] = useState<'link' | 'leave' | null>(null);
  const token = keyTo(table.code)?.token;
  if (table.you === null) return null;

  async function leave(): Promise<void> {
    // When the last person leaves, the table may close before the answer comes.
    if (!(await client.command({ type: 'leave' })) && !client.connection.get().isGone) return;
    if (token) forgetToken(token);
    goTo();
  }

  const isLast = table.seats.filter(({ kind }) => kind === 'person').length === 1;
  return (
    <>
      <button type="button" className="button" onClick={() => show('link')}>
        {say.personal.open}
      </button>
      <button type="button" className="button" onClick={() => show('leave')}>
        {say.leave.label}
      </button>
      {dialog === 'link' && (
        <Dialog title={say.personal.title} onClose={() => show(null)}>
          <p>{say.personal.help}</p>
          <QrCode link={tableLink(open, token)} label={say.personal.qr} />
          <ShareButton className="button primary" label={say.personal.share} message={tableLink(open, token)} />
        </Dialog>
      )}
      {dialog === 'leave' && (
        <ConfirmDialog
          question={say.leave.question(isLast ? 'last' : table.view ? 'match' : 'lobby')}
          onConfirm={leave}
          onClose={() => show(null)}
        />
      )}
    </>
  );
}
