import type { Preset } from '../../../../rules/options.ts';

interface PresetText {
  readonly name: string;
  /** In a few words what it changes, for someone who has never heard of its source. */
  readonly gist: string;
  readonly help: string;
}

export const presets: Record<Preset, PresetText> = {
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
