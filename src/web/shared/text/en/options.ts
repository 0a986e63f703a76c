import type { ScaleName } from '../../../../rules/card-values.ts';
import type { OptionName, OptionValue, Preset, Rules } from '../../../../rules/options.ts';
import { isSingleDeal, playsForChips } from '../../../../rules/scoring.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count, list } = grammarOf('en');

export interface ValueText {
  readonly name: string;
  /** What it means at the table, as a sentence that stands alone. */
  readonly help: string;
}

function choice<Name extends OptionName>(
  _option: Name,
  label: string,
  values: Record<OptionValue<Name> & PropertyKey, ValueText>,
): { label: string; values: typeof values } {
  return { label, values };
}

/** `gist` says in a few words what a preset changes, for someone who has never heard of its source. */
const presets: Record<Preset, ValueText & { readonly gist: string }> = {
  classic: {
    name: 'Classic',
    gist: 'the usual game',
    help: 'The usual family game: draw first, and a King left in the hand costs 10.',
  },
  bicycle: { name: 'Bicycle', gist: 'one deal', help: 'The classic game as a single deal: the first to go out wins.' },
  pagat: {
    name: 'Pagat',
    gist: 'draw last',
    help: 'Draw at the end of your turn. A King dealt to a side waits there for the first player.',
  },
  wikipedia: {
    name: 'Wikipedia',
    gist: 'draw last, courts cost 2',
    help: 'Draw at the end of your turn. Queens and Jacks cost 2.',
  },
  jaques: { name: 'Jaques', gist: 'side Kings stay', help: 'A King on a side never moves to a corner.' },
  chips: {
    name: 'Chips',
    gist: 'win the pot',
    help: 'Play for a pot of chips. Draw at the end of your turn; a King that you draw is played on your next one.',
  },
  boxed: {
    name: 'Boxed game',
    gist: 'chips, Kings at once',
    help: 'Play for a pot of chips. Draw at the end of your turn; a King that you draw goes straight to a corner.',
  },
};

const scales: Record<ScaleName, ValueText> = {
  'courts-ten': {
    name: 'Courts 10',
    help: 'Cards left in the hand cost their number: Ace 1, and 10 for a Jack, Queen or King.',
  },
  'ace-fifteen': {
    name: 'Courts 10, Ace 15',
    help: 'Cards left in the hand cost their number, with 10 for a Jack, Queen or King, and 15 for an Ace.',
  },
  'five-ten-twenty': {
    name: '5, 10 and 20',
    help: 'Cards left in the hand cost 5 from 2 to 8, 10 from 9 to King, and 20 for an Ace.',
  },
};

/** When the game ends, and who wins it. */
function goal(rules: Rules): string {
  if (isSingleDeal(rules)) return 'One deal decides the game.';
  const { target, deals } = rules;
  const chips = playsForChips(rules);
  const total = chips ? `has won ${count(target, 'chip', 'chips')}` : `reaches ${count(target, 'point', 'points')}`;
  const ends = [target > 0 && `when someone ${total}`, deals > 0 && `after ${count(deals, 'deal', 'deals')}`];
  return `The match ends ${ends.filter(Boolean).join(' or ')}, and ${chips ? 'the most chips win' : 'the lowest total wins'}.`;
}

export const options = {
  presets,
  rulesName: (preset: string, changes: number): string =>
    changes === 0 ? `${preset} rules` : `${preset} rules, with ${count(changes, 'change', 'changes')}`,
  fullRules: 'The full rules, with pictures',
  basics: [
    'The first to play their last card wins the deal.',
    'Build down, one rank at a time, red on black and black on red.',
    'A whole pile can move onto a card that its bottom card fits. Piles are never split.',
    'If everyone in turn neither draws nor plays, the deal ends and the lowest hand wins.',
  ],
  emptySide: {
    anyCard: 'Any card from your hand can fill an empty side.',
    noKing: 'Any card from your hand can fill an empty side, but not a King while a corner is empty.',
  },
  hand: { label: 'Cards dealt', help: (cards: number): string => `Each player is dealt ${cards} cards.` },
  draw: choice('draw', 'When to draw', {
    start: { name: 'Start of turn', help: 'You draw as your turn begins.' },
    end: { name: 'End of turn', help: 'You draw as your turn ends.' },
    pass: { name: 'Only on a pass', help: 'You draw only when you end a turn without making a move.' },
    'until-able': {
      name: 'Until you can play',
      help: 'If your turn begins with no move, you draw until you have one. Otherwise you do not draw.',
    },
  }),
  'draw-count': choice('draw-count', 'Cards drawn', {
    1: { name: 'One', help: 'Each draw is one card.' },
    2: { name: 'Two', help: 'Each draw is two cards.' },
  }),
  'dealt-king': choice('dealt-king', 'A King dealt to a side', {
    open: { name: 'Leaves a gap', help: 'A King dealt to a side goes to a corner, and anyone may fill the gap.' },
    stay: { name: 'Stays', help: 'A King dealt to a side stays there as the deal begins.' },
    replace: {
      name: 'Is replaced',
      help: 'A King dealt to a side goes to a corner, and another card takes its place.',
    },
  }),
  'drawn-king': choice('drawn-king', 'A King that is drawn', {
    keep: { name: 'Joins the hand', help: 'A King that you draw joins your hand, like any card.' },
    corner: {
      name: 'Goes to a corner',
      help: 'A King that you draw goes straight to an empty corner, and you get no card for it.',
    },
  }),
  'king-pile': choice('king-pile', 'A King’s side pile', {
    yes: { name: 'May move', help: 'A side pile that a King started may move to an empty corner.' },
    no: { name: 'Stays', help: 'A side pile that a King started cannot move to a corner.' },
  }),
  corners: choice('corners', 'Starting a corner', {
    kings: { name: 'Kings only', help: 'Only a King can start a corner.' },
    any: { name: 'Any card', help: 'Any card from your hand can start a corner.' },
  }),
  'corner-build': choice('corner-build', 'Building on corners', {
    alternate: { name: 'Red and black', help: 'Corners alternate red and black, like the sides.' },
    suit: { name: 'One suit', help: 'Corners are built down in one suit; only the sides alternate.' },
  }),
  'must-play': choice('must-play', 'Holding cards back', {
    none: { name: 'Allowed', help: 'You may keep any card, even one that you could play.' },
    kings: {
      name: 'Not Kings',
      help: 'While a corner is empty, a King in your hand must go there before your turn ends. A King on a side may stay.',
    },
    all: { name: 'Never', help: 'Your turn cannot end while a card in your hand can be played.' },
  }),
  'fill-sides': choice('fill-sides', 'An empty side', {
    may: { name: 'May stay empty', help: 'You may leave a side empty.' },
    must: { name: 'Must be filled', help: 'Your turn cannot end while a side is empty.' },
  }),
  jokers: choice('jokers', 'Jokers', {
    0: { name: 'None', help: 'There are no jokers.' },
    2: { name: 'Two', help: 'Two jokers stand for any card. Left in the hand, one counts as a King.' },
  }),
  recycle: choice('recycle', 'When the stock runs out', {
    no: { name: 'Play on', help: 'When the stock runs out, play goes on without drawing.' },
    yes: { name: 'Reuse full piles', help: 'When the stock runs out, complete piles become a new stock, once a deal.' },
  }),
  scoring: choice('scoring', 'Scoring', {
    cards: { name: 'Kings 10', help: 'A King left in the hand costs 10 points, any other card 1.' },
    courts: { name: 'Courts 2', help: 'A King left in the hand costs 10 points, a Queen or Jack 2, any other card 1.' },
    pips: { name: 'Face value', help: 'Cards left in the hand cost their number: Ace 1, Jack 11, Queen 12, King 13.' },
    'pips-king-10': {
      name: 'Face value, King 10',
      help: 'Cards left in the hand cost their number: Ace 1, Jack 11, Queen 12, but King 10.',
    },
    chips: {
      name: 'Chips',
      help: 'You pay a chip for each deal, each pass and each card left. The deal’s winner takes the pot. Totals count only the chips won.',
    },
  }),
  'card-values': {
    label: 'Card values',
    scales,
    own: 'Your own values',
    help: (values: readonly string[]): string => `Cards left in the hand cost: ${list(values)}.`,
  },
  target: { label: 'Play to', help: goal },
  deals: {
    label: 'Number of deals',
    help: (deals: number): string =>
      deals === 0
        ? 'With 0, there is no limit to the deals.'
        : `The match has at most ${count(deals, 'deal', 'deals')}.`,
  },
  pot: {
    label: 'Counters in the pot',
    help: (stake: number): string =>
      stake === 0
        ? 'There is no pot of counters.'
        : `Everyone puts ${count(stake, 'counter', 'counters')} in a pot, and more for each deal lost. The match’s winner takes it.`,
  },
};
