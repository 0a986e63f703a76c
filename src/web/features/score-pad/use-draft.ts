import { useEffect, useState } from 'preact/compat';
import { printRules } from '../../../record/rules-text.ts';
import { type Draft, padDraft } from '../../data/family/pad-forms.ts';
import type { Pad } from '../../data/matches/pad.ts';
import { draftOf } from './model/draft.ts';

/** The deal as far as it is entered; null until it is known who went out. It outlives a reload, but not leaving. */
export function useDraft(id: string, pad: Pad, index: number): readonly [Draft | null, (draft: Draft) => void] {
  const of = [id, index, pad.players.length, printRules(pad.rules)].join(' ');
  const [draft, setDraft] = useState(() => {
    const kept = padDraft.get();
    if (kept?.of === of) return kept.draft;
    return index < pad.deals.length ? draftOf(pad.deals[index]) : null;
  });
  useEffect(() => () => void padDraft.set(null), []);

  function change(next: Draft): void {
    setDraft(next);
    padDraft.set({ of, draft: next });
  }
  return [draft, change];
}
