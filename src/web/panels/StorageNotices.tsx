import { type ReactNode, useState } from 'preact/compat';
import { discardUnreadable, storageHealth, type UnreadableItem } from '../data/storage/store.ts';
import { useObservable } from '../shared/state/use-observable.ts';
import { useText } from '../shared/text/use-text.ts';
import { ConfirmDialog } from '../shared/ui/ConfirmDialog.tsx';
import { downloadText } from '../shared/ui/download.ts';

function UnreadableNotice({ item }: { readonly item: UnreadableItem }): ReactNode {
  const text = useText().storage;
  const [asking, setAsking] = useState(false);
  const [, name] = item.key.split(':');
  return (
    <div className="panel stack" role="alert">
      <p>{text[item.reason](name === 'match')}</p>
      <div className="row">
        <button type="button" className="button" onClick={() => downloadText(`kings-corner-${name}.json`, item.raw)}>
          {text.download}
        </button>
        <button type="button" className="button" onClick={() => setAsking(true)}>
          {text.discard.confirm}
        </button>
      </div>
      {asking && (
        <ConfirmDialog
          question={text.discard}
          onConfirm={() => discardUnreadable(item)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

/** Says what could not be opened or saved. */
export function StorageNotices(): ReactNode {
  const text = useText().storage;
  const { unreadable, failing } = useObservable(storageHealth);
  return (
    <>
      {failing && (
        <p className="problem" role="alert">
          {text.failing}
        </p>
      )}
      {unreadable.map((item) => (
        <UnreadableNotice key={item.key} item={item} />
      ))}
    </>
  );
}
