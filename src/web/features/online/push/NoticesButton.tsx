import './push.css';
import { type ReactNode, useState } from 'preact/compat';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { absorbSecondTap } from '../../../shared/ui/double-tap.ts';
import { tableLink, useTable } from '../common/table-context.ts';
import { HomeScreenSteps } from './HomeScreenSteps.tsx';
import { obstacleOn, thisDevice } from './obstacle.ts';
import { type PushFailure, type Subscriber, turnOff, turnOn } from './subscription.ts';
import { useNotices } from './use-notices.ts';

interface DialogProps {
  readonly subscriber: Subscriber;
  readonly areOn: boolean;
  readonly onClose: () => void;
}

function NoticesDialog({ subscriber, areOn, onClose }: DialogProps): ReactNode {
  const text = useText();
  const say = text.push;
  const open = useTable();
  const [attempt, setAttempt] = useState<PushFailure | 'working' | null>(null);
  const obstacle = obstacleOn(thisDevice());

  async function change(): Promise<void> {
    if (attempt === 'working') return;
    setAttempt('working');
    const failure = await (areOn ? turnOff(subscriber) : turnOn(subscriber));
    setAttempt(failure);
    // The button becomes its opposite, under a finger that may be tapping twice.
    absorbSecondTap();
  }

  const action = (
    <button
      type="button"
      className={areOn ? 'button' : 'button primary'}
      aria-disabled={attempt === 'working'}
      onClick={change}
    >
      {attempt === 'working' ? say.working : areOn ? say.turnOff : say.turnOn}
    </button>
  );
  return (
    <Dialog title={say.title} onClose={onClose} actions={!obstacle && action}>
      <p role="status">{obstacle ? say.obstacles[obstacle] : areOn ? say.areOn : say.help}</p>
      {obstacle === 'home-screen' && <HomeScreenSteps personalLink={tableLink(open, subscriber.token)} />}
      {!obstacle && attempt && attempt !== 'working' && (
        <p className="problem" role="alert">
          {say.failures[attempt]}
        </p>
      )}
    </Dialog>
  );
}

/** Turns this device's notices for the table on or off, or says why it cannot have them. */
export function NoticesButton(): ReactNode {
  const say = useText().push;
  const { subscriber, areOn } = useNotices();
  const [isOpen, setOpen] = useState(false);
  if (!subscriber) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {areOn ? say.openWhenOn : say.open}
      </button>
      {isOpen && <NoticesDialog subscriber={subscriber} areOn={areOn} onClose={() => setOpen(false)} />}
    </>
  );
}
