export const settings = {
  title: 'Settings',
  speed: { label: 'Speed of play', choices: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' } },
  handOrder: { label: 'Order of the hand', choices: { rank: 'By rank', color: 'By color', dealt: 'As dealt' } },
  theme: { label: 'Light or dark', choices: { auto: 'Like the device', light: 'Light', dark: 'Dark' } },
  language: { label: 'Language', auto: 'Like the browser' },
  autoPass: { label: 'Pass for me', help: 'Ends your turn when you have no move at all.' },
  childHelp: {
    label: 'Help for young players',
    help: 'Marks what can be played, and asks before a turn ends with a play left.',
  },
  sound: { label: 'Sounds', help: 'Quiet taps, and a chime when it is your turn.' },
  largeCards: { label: 'Large cards', help: 'The biggest ranks and suits, on every screen size.' },
  highContrast: { label: 'High contrast', help: 'A near-black table, and hollow suits on red cards.' },
  shortcuts: { label: 'Single-key shortcuts', help: 'Press ? at the table for the list.' },
  credits:
    'No accounts, ads or tracking. The court cards were drawn by Adrian Kennard, and the faces by Pablo Stanley (CC0).',
};
