import type { OptionName, OptionValue, Preset } from '../../../../rules/options.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('en');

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

const presets: Record<Preset, ValueText> = {
  classic: { name: 'Classic', help: 'The usual family game: draw first, and a King left in the hand costs 10.' },
  bicycle: { name: 'Bicycle', help: 'The classic game as a single deal: the first to go out wins.' },
  pagat: {
    name: 'Pagat',
    help: 'Draw at the end of your turn. A King dealt to a side waits there for the first player.',
  },
  wikipedia: { name: 'Wikipedia', help: 'Draw at the end of your turn. Queens and Jacks cost 2.' },
  jaques: { name: 'Jaques', help: 'A King on a side never moves to a corner.' },
  chips: { name: 'Chips', help: 'The boxed game: win the pot of chips. Kings must be played at once.' },
};

export const options = {
  presets,
  rulesName: (preset: string, changes: number): string =>
    changes === 0 ? `${preset} rules` : `${preset} rules, with ${count(changes, 'change', 'changes')}`,
  fullRules: 'The full rules, with pictures',
  basics: [
    'The first to play their last card wins the deal.',
    'Build down, one rank at a time, red on black and black on red.',
    'A whole pile can move onto a card that its bottom card fits. Piles are never split.',
    'Any card from your hand can fill an empty side.',
    'If everyone passes in turn with nothing left to draw, the deal ends and the lowest hand wins.',
  ],
  hand: { label: 'Cards dealt', help: (cards: number): string => `Each player is dealt ${cards} cards.` },
  draw: choice('draw', 'When to draw', {
    start: { name: 'Start of turn', help: 'You draw as your turn begins.' },
    end: { name: 'End of turn', help: 'You draw as your turn ends.' },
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
    kings: { name: 'Not Kings', help: 'A King must go to an empty corner before your turn ends.' },
    all: { name: 'Never', help: 'Your turn cannot end while a card in your hand can be played.' },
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
      help: 'You pay a chip for each deal, each pass and each card left. The deal’s winner takes the pot.',
    },
  }),
  target: {
    label: 'Play to',
    help: (target: number, chips: boolean): string => {
      if (target === 0) return 'One deal decides the game.';
      return chips
        ? `The match ends when someone has ${count(target, 'chip', 'chips')}, and the most chips win.`
        : `The match ends when someone reaches ${count(target, 'point', 'points')}, and the lowest total wins.`;
    },
  },
  pot: {
    label: 'Counters in the pot',
    help: (stake: number): string =>
      stake === 0
        ? 'There is no pot of counters.'
        : `Everyone puts ${count(stake, 'counter', 'counters')} in a pot, and more for each deal lost. The match’s winner takes it.`,
  },
};
