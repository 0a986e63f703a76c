import { type ReactNode, useState } from 'preact/compat';
import { CODE_LENGTH } from '../../../../protocol/codes.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { ShareButton } from '../../../shared/ui/ShareButton.tsx';
import { QrCode } from '../common/QrCode.tsx';
import { tableLink, useTable } from '../common/table-context.ts';

/** The link, its QR code and the code to read aloud, with how far they reach. */
export function Invitation(): ReactNode {
  const say = useText().online.invite;
  const open = useTable();
  const { code } = open.table;
  const { reach, lanCommand } = open.info;
  const link = tableLink(open);
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <section className="panel invitation" aria-label={say.title}>
      <div className="invitation-code">
        <span className="soft">{say.code}</span>
        <strong role="img" aria-label={[...code].join(' ')} translate={false}>
          {code.slice(0, CODE_LENGTH / 2)} {code.slice(CODE_LENGTH / 2)}
        </strong>
      </div>
      <button type="button" className="invitation-qr" aria-label={say.enlarge} onClick={() => setEnlarged(true)}>
        <QrCode link={link} label={say.qr} />
      </button>
      <ShareButton className="button gold" label={say.share} message={say.message(link)} />
      <p className="invitation-link soft" translate={false}>
        {link}
      </p>
      {reach !== 'public' && (
        <p className={reach === 'computer' ? 'reach problem' : 'reach'}>
          {reach === 'computer' ? say.reach.computer(lanCommand ?? null) : say.reach.network}
        </p>
      )}
      {isEnlarged && (
        <Dialog title={say.scan} onClose={() => setEnlarged(false)}>
          <QrCode link={link} label={say.qr} />
        </Dialog>
      )}
    </section>
  );
}
