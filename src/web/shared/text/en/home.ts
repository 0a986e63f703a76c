import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('en');

export const home = {
  play: 'Play',
  playDetail: (game: string, opponent: string): string => `${game} with ${opponent}`,
  resume: 'Continue',
  resumeDetail: (deal: number, names: readonly string[]): string => `Deal ${deal} · ${names.join(', ')}`,
  moreUnderWay: (games: number): string => `${count(games, 'more game', 'more games')} under way`,
  games: { deal: 'Quick deal', match: 'Classic match', own: 'Your rules' },
  oneDeal: 'Just one deal',
  toPoints: (target: number): string => `To ${target} points`,
  change: 'Change',
  opponent: 'Your opponent',
  game: 'The game',
  suggested: 'Suits you',
  setup: 'Choose players and rules',
  familyDetail: 'Online, on one device, with a child, or a score pad',
  more: 'More',
  daily: { open: 'New today', 'under-way': 'Under way', won: 'Won today', lost: 'Played today' },
  streak: (days: number): string => `${count(days, 'day', 'days')} in a row`,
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
    import: 'Open a record',
  },
};
