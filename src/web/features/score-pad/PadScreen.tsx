import type { ReactNode } from 'preact/compat';
import { padOf, scorePad } from '../../data/matches/pad.ts';
import { useEntry } from '../../panels/use-entry.ts';
import { indexFrom } from '../../shared/navigation/address.ts';
import { pathTo, type ScreenProps } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { DealEntry } from './DealEntry.tsx';
import { EditPad, NewPad } from './PadSetup.tsx';
import { Sheet } from './Sheet.tsx';

function StoredPad({ id, part }: { readonly id: string; readonly part: string | undefined }): ReactNode {
  const text = useText();
  const entry = useEntry(id);
  if (entry === undefined) return null;
  const pad = entry && padOf(entry);
  if (!pad) {
    return (
      <Page title={text.family.pad.title}>
        <p>{text.pad.missing}</p>
        <a className="button primary" href={pathTo('pad')}>
          {text.pad.start}
        </a>
      </Page>
    );
  }
  if (part === 'setup') return <EditPad id={id} pad={pad} />;
  const isOver = scorePad(pad).winners.length > 0;
  const index = indexFrom(part, pad.deals.length + (isOver ? 0 : 1), -1);
  return index < 0 ? <Sheet id={id} pad={pad} /> : <DealEntry id={id} pad={pad} index={index} />;
}

/** `pad` starts a score pad, `pad/ID` shows it, `pad/ID/3` enters or corrects a deal, and `pad/ID/setup` the rest. */
export function PadScreen({ args: [id, part] }: ScreenProps): ReactNode {
  return id ? <StoredPad id={id} part={part} /> : <NewPad />;
}
