export const family = {
  title: 'Play with family',
  online: { title: 'Play online', help: 'Each on their own phone, near or far.' },
  device: { title: 'On this device', help: 'Take turns, and pass it around.' },
  child: { title: 'With a child', help: 'One short deal, with help and gentle opponents.' },
  pad: { title: 'Score pad', help: 'You play with real cards. It keeps the score.' },
  help: 'Help',
  helpFor: (name: string): string => `Help for ${name}`,
  helpMeans: 'With help, the cards that can be played glow, and hints are simple.',
  gentleBots: 'Invite a gentle bot',
  openHands: { label: 'Open hands', help: 'Cards show as soon as a turn comes, with no hiding and handing over.' },
};
