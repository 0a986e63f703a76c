export const television = {
  open: 'Show on a TV or tablet',
  help: 'A big screen can show the table to the whole room, with no hand, while everyone plays on their phones.',
  qr: 'QR code that opens the table on a tablet',
  typeIt: (address: string, button: string): string =>
    `Scan this with a tablet. On a TV, open ${address}, join with the code, and choose “${button}”. During a match, that is in the menu.`,
  showHere: 'Use this screen as the table',
  playHere: 'Play on this screen',
  fullScreen: 'Full screen',
  scan: 'Scan to join',
  willStart: (host: string): string => `${host} will start the game.`,
};
