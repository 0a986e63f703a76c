import type { Reason } from '../../../../coach/reasons.ts';
import type { Move } from '../../../../rules/moves.ts';
import { grammarOf } from '../grammar/grammar.ts';
import { cards } from './cards.ts';

const { count } = grammarOf('en');

function move(made: Move): string {
  if (made.kind === 'end') return 'End your turn';
  if (made.kind === 'card') return `Play the ${cards.name(made.card)} on the ${cards.piles[made.to]}`;
  return `Move the pile from the ${cards.piles[made.from]} to the ${cards.piles[made.to]}`;
}

const PLAIN_REASONS = {
  'go-out': 'You can go out!',
  blocks: 'This closes a place: no card that you have not seen will fit there.',
  safe: 'No card that you have not seen can follow it.',
  'fills-side': 'Left empty, that side would take any card of the next player’s.',
  'takes-place': 'A card that you have not seen could take that place first.',
  'moves-pile': 'The whole pile fits there.',
  'keep-joker': 'Keep your joker: it can stand for any card later.',
  keep: 'The expert would keep the rest for later.',
  'nothing-to-play': 'Nothing can be played.',
};

function reason(why: Reason): string {
  switch (why.code) {
    case 'frees-side':
      return `This frees a side for your ${cards.name(why.card)}.`;
    case 'makes-place':
      return `Your ${cards.name(why.card)} can then go on top.`;
    case 'bridges':
      return `The pile on the ${cards.piles[why.from]} can then go on top.`;
    case 'costly-king':
      return `A King left in your hand costs ${count(why.points, 'point', 'points')}.`;
    case 'sheds':
      return `That leaves you ${count(why.left, 'card', 'cards')}.`;
    case 'keep-closed':
      return `Keep the ${cards.name(why.card)}: playing it opens a place for ${count(why.unseen, 'card', 'cards')} that you have not seen.`;
    case 'keep-reserved':
      return `Keep the ${cards.name(why.card)}: no card that you have not seen fits its place.`;
    case 'leave-pile':
      return `No card fits now. The expert would leave the pile on the ${cards.piles[why.from]} where it is.`;
    default:
      return PLAIN_REASONS[why.code];
  }
}

export const hint = {
  button: 'Hint',
  hide: 'Hide the hint',
  thinking: 'Thinking…',
  failed: 'The coach could not be loaded. Check your connection and ask again.',
  step: (number: number, steps: number): string => `${number} of ${steps}.`,
  move,
  reason,
};
