export const settings = {
  title: 'Settings',
  speed: { label: 'Speed of play', choices: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' } },
  handOrder: { label: 'Order of the hand', choices: { rank: 'By rank', color: 'By color', dealt: 'As dealt' } },
  theme: { label: 'Light or dark', choices: { auto: 'Like the device', light: 'Light', dark: 'Dark' } },
  language: { label: 'Language', auto: 'Like the browser' },
  groups: { play: 'Playing', look: 'Your table', seeing: 'Seeing and hearing' },
  oneTap: { label: 'Play with one tap', help: 'A card or pile with only one place to go goes there at once.' },
  autoEnd: { label: 'End my turn for me', help: 'After a moment, when there is nothing left to play.' },
  leftHanded: { label: 'Left-handed', help: 'Puts the buttons on the left.' },
  felt: { label: 'Felt', choices: { green: 'Green', blue: 'Blue', wine: 'Wine', slate: 'Slate' } },
  back: {
    label: 'Card backs',
    choices: { lattice: 'Red lattice', waves: 'Blue waves', stars: 'Purple stars', dots: 'Orange dots' },
  },
  childHelp: {
    label: 'Help for young players',
    help: 'Marks what can be played, and asks before a turn ends with a play left.',
  },
  sound: { label: 'Sounds', help: 'Cards on the table, and a soft note when it is your turn.' },
  largeCards: { label: 'Large cards', help: 'The biggest ranks and suits, on every screen size.' },
  highContrast: { label: 'High contrast', help: 'A near-black table, and a frame and hollow suits on red cards.' },
  shortcuts: { label: 'Single-key shortcuts', help: 'Press ? at the table for the list.' },
  credits:
    'No accounts, ads or tracking. The court cards were drawn by Adrian Kennard, and the faces by Pablo Stanley (CC0).',
};
