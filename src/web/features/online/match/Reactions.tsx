import { type ReactNode, useState } from 'preact/compat';
import { REACTIONS, type Reaction } from '../../../../protocol/table.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { IconButton } from '../../../shared/ui/IconButton.tsx';
import { ReactionFace } from '../common/ReactionFace.tsx';
import { useTable } from '../common/table-context.ts';

export function ReactButton(): ReactNode {
  const { label } = useText().online.reactions;
  const { client } = useTable();
  const [isOpen, setOpen] = useState(false);
  function react(reaction: Reaction): void {
    setOpen(false);
    void client.command({ type: 'react', reaction });
  }
  return (
    <>
      <IconButton icon="smile" label={label} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <div className="reaction-choices">
            {REACTIONS.map((reaction) => (
              <button key={reaction} type="button" className="button" onClick={() => react(reaction)}>
                <ReactionFace reaction={reaction} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
