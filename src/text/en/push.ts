export const push = {
  open: 'Tell me when it is my turn',
  openWhenOn: 'Notices are on',
  title: 'Notices',
  help: 'When you are not looking at this table, this device can tell you that it is your turn, and who won. A notice shows no cards.',
  areOn:
    'Notices are on for this table. You get one when it is your turn or a deal ends, if you are not looking. Tap it to come back.',
  turnOn: 'Turn notices on',
  turnOff: 'Turn notices off',
  working: 'One moment…',
  obstacles: {
    insecure:
      'Browsers give notices only to a game whose address starts with https, and this one’s does not. Whoever runs the game can set that up.',
    'home-screen': 'An iPhone or iPad gives notices only to the game on its Home Screen. To take your seat there:',
    'old-ios': 'Notices need iOS 16.4 or later. You can update under Settings, General, Software Update.',
    unsupported:
      'This browser has no notices. If it is a private window, or is inside a chat app, open your personal link in your usual browser.',
    blocked:
      'Notices are blocked for this game. Allow notifications for it in the settings of your browser or device, then come back here.',
  },
  failures: {
    'not-allowed': 'The browser needs your permission. Try again, and choose Allow.',
    'no-service':
      'This browser’s notice service could not be used. Check your connection, or open your personal link in Chrome, Edge, Firefox or Safari.',
    'no-server': 'The game’s server did not answer, so nothing has changed. Try again in a moment.',
  },
  homeScreen: {
    copy: 'Copy my personal link',
    add: 'In Safari, tap Share, then Add to Home Screen.',
    paste: (field: string): string =>
      `Open the game from its new icon, choose to play online with family, and paste the link into “${field}”.`,
    turnOn: (button: string): string => `There, press “${button}” again.`,
  },
  /** The server writes notices with these, and puts a list of names for `{names}`. */
  words: {
    title: 'Your game with {names}',
    yourTurn: 'It is your turn.',
    youWonDeal: 'You won the deal!',
    youWonMatch: 'You won the match!',
    wonDeal: '{names} won the deal.',
    wonMatch: '{names} won the match.',
    sharedDeal: '{names} share the deal.',
    sharedMatch: '{names} share the match.',
  },
};
