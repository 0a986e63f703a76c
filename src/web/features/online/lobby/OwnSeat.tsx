import { type ReactNode, useState } from 'preact/compat';
import { keyTo } from '../../../data/online/my-tables.ts';
import { clients } from '../../../sessions/online/clients.ts';
import { goTo } from '../../../shared/navigation/routing.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { ConfirmDialog } from '../../../shared/ui/ConfirmDialog.tsx';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { ShareButton } from '../../../shared/ui/ShareButton.tsx';
import { tableLink, useTable } from '../common/table-context.ts';
import { NoticesButton } from '../push/NoticesButton.tsx';
import { QrCode } from './QrCode.tsx';

/** Buttons to take one's seat to another browser, or to give it up. */
export function OwnSeat(): ReactNode {
  const say = useText().online;
  const open = useTable();
  const { client, table } = open;
  const [dialog, show] = useState<'link' | 'leave' | null>(null);
  const token = keyTo(table.code)?.token;
  const { failure } = useObservable(client.connection);
  if (table.you === null) return null;

  function leave(): void {
    clients.leave(table.code);
    goTo();
  }

  const isLast = table.seats.filter(({ kind }) => kind === 'person').length === 1;
  return (
    <>
      <NoticesButton />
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
          question={say.leave.question(isLast ? 'last' : table.view ? 'match' : 'lobby', failure !== null)}
          onConfirm={leave}
          onClose={() => show(null)}
        />
      )}
    </>
  );
}
