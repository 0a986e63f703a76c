import type { ReactNode } from 'preact/compat';
import type { Card } from '../../../rules/cards.ts';
import { CardRow } from '../../shared/cards/CardRow.tsx';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Dialog } from '../../shared/ui/Dialog.tsx';

const WHOLE_RUN: readonly Card[] = ['KS', 'QH', 'JS', '10H', '9S', '8H', '7S', '6H', '5S', '4H', '3S', '2H', 'AS'];

export function Welcome({ onStart }: { readonly onStart: () => void }): ReactNode {
  const { title, welcome, skip } = useText().tutorial;
  const actions = (
    <>
      <a className="button" href={pathTo()}>
        {skip}
      </a>
      <button type="button" className="button primary" onClick={onStart}>
        {welcome.start}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onStart} actions={actions}>
      <div className="stack welcome">
        <strong>{welcome.goal}</strong>
        <p>{welcome.order}</p>
        <CardRow cards={WHOLE_RUN} />
        <p>{welcome.letters}</p>
        <p>{welcome.promise}</p>
      </div>
    </Dialog>
  );
}
