import type { ReactNode } from 'preact/compat';
import type { Reaction } from '../../../../protocol/table.ts';
import { useText } from '../../../shared/text/use-text.ts';

const EMOJI: Record<Reaction, string> = {
  hello: '👋',
  nice: '👏',
  wow: '😮',
  oops: '🙈',
  thinking: '🤔',
  'good-game': '🤝',
};

export function ReactionFace({ reaction }: { readonly reaction: Reaction }): ReactNode {
  return (
    <span className="reaction">
      <span aria-hidden="true">{EMOJI[reaction]}</span> {useText().online.reactions.words[reaction]}
    </span>
  );
}
