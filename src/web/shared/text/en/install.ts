export const installText = {
  title: 'Play anywhere',
  ready: 'The game is stored on this device. Everything but online tables works without a connection.',
  waiting: 'The game is not stored on this device yet, so for now it needs a connection.',
  impossible: 'Here the game needs a connection. It can be stored on the device only from an https address.',
  install: 'Install the game',
  byHand: 'To give it an icon of its own, choose Install or Add to Home Screen in your browser’s menu, or under Share.',
};
