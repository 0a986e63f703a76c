import './deal-entry.css';
import { type ReactNode, useState } from 'preact/compat';
import type { Draft } from '../../data/family/pad-forms.ts';
import { type Pad, savePad } from '../../data/matches/pad.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { ConfirmDialog } from '../../shared/ui/ConfirmDialog.tsx';
import { absorbSecondTap } from '../../shared/ui/double-tap.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { ChipsPot } from './ChipsPot.tsx';
import { HandEntry } from './HandEntry.tsx';
import { seatsToEnter, withEnding } from './model/draft.ts';
import { shownSeats } from './model/seats.ts';
import { SeatTabs, WhoWentOut } from './SeatChoice.tsx';
import { returnToSheet } from './sheet-history.ts';
import { useDraft } from './use-draft.ts';

interface Props {
  readonly id: string;
  readonly pad: Pad;
  /** Of the deal to correct; one past the last for a new deal. */
  readonly index: number;
}

function firstToEnter(draft: Draft): number {
  return seatsToEnter(draft)[0] ?? (draft.out === 0 ? 1 : 0);
}

/** Asks who went out, and then for each other player's cards in turn. */
export function DealEntry({ id, pad, index }: Props): ReactNode {
  const text = useText();
  const say = text.pad;
  const seats = shownSeats(text, pad);
  const [draft, setDraft] = useDraft(id, pad, index);
  /** Whose cards are being entered; null while the question is who went out. */
  const [seat, setSeat] = useState(draft && firstToEnter(draft));
  const [problem, setProblem] = useState('');
  const [isDeleting, setDeleting] = useState(false);
  const [isCorrection] = useState(index < pad.deals.length);

  function show(next: number | null): void {
    setSeat(next);
    setProblem('');
  }

  function change(next: Draft): void {
    setDraft(next);
    setProblem('');
  }

  function chooseEnding(out: number | null): void {
    const next = withEnding(draft, seats.length, out);
    change(next);
    show(firstToEnter(next));
    absorbSecondTap();
  }

  function finish(...replacement: Pad['deals']): void {
    savePad(id, { ...pad, deals: pad.deals.toSpliced(index, 1, ...replacement) });
    absorbSecondTap();
    returnToSheet(id);
  }

  const frame = { title: say.deal(index + 1, 0), back: pathTo('pad', id) };
  if (!draft || seat === null) {
    return (
      <Page {...frame}>
        <WhoWentOut seats={seats} onChoose={chooseEnding} />
      </Page>
    );
  }

  const waiting = seatsToEnter(draft);
  const next = waiting.find((other) => other !== seat);
  const goOn = (): void => {
    if (waiting.includes(seat)) setProblem(say.emptyHand(seats[seat].name));
    else if (next === undefined) finish({ hands: draft.hands, passes: draft.passes });
    else {
      show(next);
      absorbSecondTap();
    }
  };
  const actions = (
    <>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="button" className="button primary" onClick={goOn}>
        {next === undefined ? say.save : say.next(seats[next].name)}
      </button>
    </>
  );

  return (
    <Page {...frame} actions={actions}>
      <SeatTabs seats={seats} rules={pad.rules} draft={draft} current={seat} onChoose={show} />
      <HandEntry key={seat} {...seats[seat]} rules={pad.rules} draft={draft} onChange={change} onRefuse={setProblem} />
      <ChipsPot pad={pad} index={index} draft={draft} onChange={change} />
      {isCorrection && (
        <button type="button" className="button" onClick={() => setDeleting(true)}>
          {say.deleteDeal.label}
        </button>
      )}
      {isDeleting && (
        <ConfirmDialog question={say.deleteDeal} onConfirm={() => finish()} onClose={() => setDeleting(false)} />
      )}
    </Page>
  );
}
