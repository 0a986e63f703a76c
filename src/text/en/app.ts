import { count, list } from './grammar.ts';

export const app = {
  name: 'Kings in the Corner',
  /** Under the icon on a home screen. */
  shortName: 'Kings Corner',
  rulesPage: 'rules.html',
  strategyPage: 'strategy.html',
  home: 'Home',
  back: 'Back',
  close: 'Close',
  contents: 'Contents',
  cancel: 'Cancel',
  retry: 'Try again',
  reload: 'Reload',
  copy: 'Copy',
  copied: 'Copied',
  copyThis: 'Copy this and send it',
  notFound: 'Nothing here',
  notFoundHelp: 'This address is not part of the game. Perhaps the link was cut short.',
  crashed: 'Something went wrong',
  crashedHelp: 'This screen could not be shown. Your saved games are safe.',
};

export const home = {
  play: 'Play',
  playDetail: (game: string, opponent: string): string => `${game} with ${opponent}`,
  resume: 'Continue',
  moreUnderWay: (games: number): string => `${count(games, 'more game', 'more games')} under way`,
  games: { deal: 'Quick deal', five: 'Five deals', match: 'Classic match', own: 'Your rules' },
  change: 'Change',
  familyDetail: 'Online, on one device, with a child, or a score pad',
  more: 'More',
  daily: { open: 'New today', 'under-way': 'Under way', won: 'Won today', lost: 'Played today' },
  streak: (days: number): string => `${count(days, 'day', 'days')} in a row`,
  room: {
    title: 'Room',
    here: (people: number): string => `${people} here`,
    toYourTable: 'Go to your table',
    youAreCalled: 'You are called',
  },
  tables: {
    name: (code: string): string => `Table ${code}`,
    title: 'Your online tables',
    with: (names: readonly string[]): string => `With ${list(names)}`,
    phases: { lobby: 'Not started', playing: 'Playing', 'deal-over': 'Between deals', 'match-over': 'Finished' },
    promised: { 'next-deal': 'You join at the next deal', 'next-match': 'You join at the next match' },
    result: 'See the result',
    unsent: 'Move not sent yet',
    refused: 'Move did not count',
    stale: 'No connection. This is how your tables last stood.',
    more: (tables: number): string => count(tables, 'more table', 'more tables'),
  },
  guide: {
    title: 'Learn',
    learn: 'A first game, one step at a time.',
    rules: 'With pictures, and answers to common questions.',
    puzzles: 'Find the way to play every card.',
    strategy: 'What good players do differently.',
  },
  links: {
    learn: 'Learn to play',
    rules: 'Rules',
    daily: 'Daily deal',
    puzzles: 'Puzzles',
    history: 'Your games',
    strategy: 'Strategy',
  },
};

export const settings = {
  title: 'Settings',
  speed: { label: 'Speed of play', choices: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' } },
  handOrder: { label: 'Order of the hand', choices: { rank: 'By rank', color: 'By color', dealt: 'As dealt' } },
  theme: { label: 'Light or dark', choices: { auto: 'Like the device', light: 'Light', dark: 'Dark' } },
  language: { label: 'Language', auto: 'Like the browser' },
  groups: { play: 'Playing', look: 'Your table', seeing: 'Seeing and hearing' },
  oneTap: { label: 'Play with one tap', help: 'A card or pile with only one place to go goes there at once.' },
  autoEnd: {
    label: 'End my turn for me',
    help: 'After a moment, when there is nothing left to play. Never when people share this device.',
  },
  leftHanded: { label: 'Left-handed', help: 'Puts the buttons on the left.' },
  felt: { label: 'Felt', choices: { green: 'Green', blue: 'Blue', wine: 'Wine', slate: 'Slate' } },
  back: {
    label: 'Card backs',
    choices: { lattice: 'Red lattice', waves: 'Blue waves', stars: 'Purple stars', dots: 'Orange dots' },
  },
  childHelp: {
    label: 'Help for young players',
    help: 'Shows what fits in pictures, and speaks if sounds are on.',
  },
  sound: { label: 'Sounds', help: 'Cards on the table, and a soft note when it is your turn.' },
  largeCards: { label: 'Large cards', help: 'The biggest ranks and suits, on every screen size.' },
  highContrast: { label: 'High contrast', help: 'A near-black table, and a frame and hollow suits on red cards.' },
  shortcuts: { label: 'Single-key shortcuts', help: 'Press ? at the table for the list.' },
  credits:
    'No accounts, ads or tracking. The court cards were drawn by Adrian Kennard, and the faces by Pablo Stanley (CC0).',
};

export const installText = {
  title: 'Play anywhere',
  ready: 'The game is stored on this device. Everything but online tables works without a connection.',
  waiting: 'The game is not stored on this device yet, so for now it needs a connection.',
  impossible: 'Here the game needs a connection. It can be stored on the device only from an https address.',
  install: 'Install the game',
  byHand: 'To give it an icon of its own, choose Install or Add to Home Screen in your browser’s menu, or under Share.',
};

export const embed = {
  wholeGame: 'Open the full game',
  wrong: (parameter: string, value: string): string => `In this game’s address, ${parameter} cannot be “${value}”.`,
  takes: (values: readonly string[]): string => `The choices are: ${values.join(', ')}.`,
};
