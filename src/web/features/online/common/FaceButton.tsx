import { type ReactNode, useState } from 'preact/compat';
import { Face } from '../../../shared/faces/Face.tsx';
import { FacePicker } from '../../../shared/faces/FacePicker.tsx';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';

interface Props {
  /** Empty for none. */
  readonly value: string;
  readonly onChange: (face: string) => void;
}

/** One's own face. A press offers the others. */
export function FaceButton({ value, onChange }: Props): ReactNode {
  const say = useText().online.face;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const done = (
    <button type="button" className="button primary" onClick={close}>
      {say.done}
    </button>
  );
  return (
    <>
      <button type="button" className="face-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{say.label}</span>
        <Face id={value} />
      </button>
      {isOpen && (
        <Dialog title={say.choose} onClose={close} actions={done}>
          <FacePicker value={value} onChange={onChange} />
        </Dialog>
      )}
    </>
  );
}
