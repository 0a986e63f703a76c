export const local = {
  passTo: (name: string): string => `Pass the device to ${name}.`,
  showHand: (name: string): string => `I am ${name}: show my cards`,
  botFailed: 'The bot could not be loaded. Check the connection.',
  elsewhere: 'Open in another tab',
  elsewhereHelp: 'This game goes on in another tab or window. Every move is saved.',
  playHere: 'Play here instead',
  export: {
    label: 'Export as a .kic file',
    title: 'Export in the middle of a deal?',
    body: 'The file shows every hand and the order of the stock, also for the deal that is going on.',
    confirm: 'Export',
  },
  restart: {
    label: 'Restart the match',
    title: 'Restart the match?',
    body: 'The same players start again from zero, with new cards. This match is erased, and counts as neither won nor lost.',
    confirm: 'Restart',
  },
  giveUp: {
    label: 'Give up the match',
    title: 'Give up the match?',
    body: (isCounted: boolean): string =>
      `${isCounted ? 'It will count as a loss, and end any run of wins.' : 'It ends here.'} To take a break instead, go Home: the match will wait for you.`,
    confirm: 'Give up',
  },
};

const what = (isMatch: boolean): string => (isMatch ? 'A saved match' : 'Some saved data');

export const storage = {
  failing:
    'Not saved: this browser’s storage is blocked or full. You can go on, but closing the page will lose your changes.',
  safari: {
    title: 'Safari deletes your saved games after a week away.',
    body: 'To keep them, save a backup, then choose Share and Add to Home Screen, and open the backup there.',
    backUp: 'Save a backup',
    close: 'Got it',
  },
  damaged: (isMatch: boolean): string =>
    `${what(isMatch)} is damaged and cannot be opened. It is kept as it is, and you can play on.`,
  newer: (isMatch: boolean): string =>
    `${what(isMatch)} comes from a newer version of the game. It is kept as it is: update the game to open it.`,
  download: 'Download a copy',
  discard: { title: 'Delete it for good?', body: 'This cannot be undone.', confirm: 'Delete' },
};
