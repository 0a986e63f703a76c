export const home = {
  resume: 'Continue',
  resumeDetail: (deal: number, names: readonly string[]): string => `Deal ${deal} · ${names.join(', ')}`,
  quick: {
    bicycle: { label: 'Quick deal', detail: 'One deal with a bot' },
    classic: { label: 'Classic match', detail: 'To 25 points' },
  },
  opponent: 'How well the bot plays',
  setup: 'Choose players and rules',
  more: 'More',
  links: {
    learn: 'Learn to play',
    rules: 'Rules',
    daily: 'Daily deal',
    puzzles: 'Puzzles',
    history: 'Your games',
    strategy: 'Strategy',
    import: 'Open a record',
  },
};
