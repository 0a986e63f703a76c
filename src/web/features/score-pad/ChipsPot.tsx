import type { ReactNode } from 'preact/compat';
import { chipFee, playsForChips } from '../../../rules/scoring.ts';
import type { Draft } from '../../data/family/pad-forms.ts';
import { type Pad, scorePad } from '../../data/matches/pad.ts';
import { useText } from '../../shared/text/use-text.ts';
import { IconButton } from '../../shared/ui/IconButton.tsx';
import { fewestPasses } from './model/draft.ts';

interface Props {
  readonly pad: Pad;
  readonly index: number;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** Passes cost a chip each. Nobody counts those, so it also shows the pot, to be matched with the real one. */
export function ChipsPot({ pad, index, draft, onChange }: Props): ReactNode {
  const text = useText().pad;
  if (!playsForChips(pad.rules)) return null;
  const { hands, passes } = draft;
  const leftOver = scorePad({ ...pad, deals: pad.deals.slice(0, index) }).pot;
  const pot = leftOver + (hands.length + passes) * chipFee(pad.rules);
  const step = (by: number) => (): void => onChange({ ...draft, passes: passes + by });
  return (
    <div className="pad-passes panel">
      <p role="status">
        <b>{text.passes(passes)}</b> <small>{text.potBeforeCards(pot)}</small>
      </p>
      <IconButton
        icon="minus"
        label={text.fewerPasses}
        unavailable={passes <= fewestPasses(draft)}
        onClick={step(-1)}
      />
      <IconButton icon="plus" label={text.morePasses} onClick={step(1)} />
    </div>
  );
}
