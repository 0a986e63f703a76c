import './save-warning.css';
import { type ReactNode, useState } from 'preact/compat';
import { storageHealth } from '../data/storage/store.ts';
import { useObservable } from '../shared/state/use-observable.ts';
import { useText } from '../shared/text/use-text.ts';
import { IconButton } from '../shared/ui/IconButton.tsx';

/** Over any screen, says that a save has failed. Once closed, it comes back only for something else that is lost. */
export function SaveWarning(): ReactNode {
  const text = useText();
  const { unsaved } = useObservable(storageHealth);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  if (unsaved.every((name) => dismissed.includes(name))) return null;
  return (
    <div className="save-warning problem" role="alert">
      {text.storage.failing}
      <IconButton icon="close" label={text.app.close} onClick={() => setDismissed(unsaved)} />
    </div>
  );
}
