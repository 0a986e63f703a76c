import { grammarOf } from '../grammar/grammar.ts';
import type { ImportProblem, Restored, Topic } from '../terms/backup.ts';
import { MAX_BACKUP_BYTES } from '../terms/backup.ts';

const { count, list } = grammarOf('en');

const topics: Record<Topic, string> = {
  settings: 'settings',
  ruleSets: 'saved rules',
  match: 'match in progress',
  history: 'history',
  puzzles: 'puzzles',
  daily: 'daily deals',
};

const problems: Record<Exclude<ImportProblem['code'], 'damaged'>, string> = {
  'too-large': `This file is over ${MAX_BACKUP_BYTES / 1e6} MB, larger than any backup.`,
  unreadable: 'The file could not be read.',
  empty: 'This file is empty.',
  'not-a-backup': 'This is not a backup of Kings in the Corner. Look for a file named kings-corner-backup.',
  'is-a-record': 'This is the record of one match, not a backup. Use “Open a record” on the home screen.',
  'not-text': 'This backup is damaged, or was saved again as something other than UTF-8 or UTF-16 text.',
  broken: 'This backup is damaged or cut short. Try copying it again.',
  newer: 'This backup comes from a newer version of the game. Update the game, then import it again.',
  'no-room': 'This browser’s storage is blocked, or too full for the backup.',
};

function problem(found: ImportProblem): string {
  if (found.code !== 'damaged') return problems[found.code];
  return `This backup is damaged, in its ${topics[found.topic]}${found.item === null ? '' : ` (item ${found.item})`}.`;
}

function restored({ topics: changed, newMatches, hasShelved, withoutMoves }: Restored): string {
  if (changed.length === 0) return 'This backup has nothing new for this device.';
  const matches = count(newMatches, 'match', 'matches');
  const names = changed.map((topic) => (topic === 'history' && newMatches > 0 ? matches : topics[topic]));
  return [
    `Imported: ${list(names)}.`,
    hasShelved && 'You have a game in progress here, so the backup’s is in the list of matches, ready to play on.',
    withoutMoves > 0 &&
      `For ${count(withoutMoves, 'old match', 'old matches')} there was room for the result only. Keep the file: it has the moves.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const historyText = {
  statistics: {
    title: 'Statistics',
    played: 'Played',
    won: 'Won',
    share: 'Win rate',
    streak: 'Wins in a row',
    bestStreak: 'Best run',
    opponent: 'Against',
    people: 'People online',
    tableOf: (players: number): string => count(players, 'player', 'players'),
    how: 'A match counts under its strongest opponent, and one that you gave up counts as lost. Matches on a shared device or from a file are not counted, nor an online one that you left.',
  },
  matches: {
    title: 'Matches',
    none: 'The matches that you finish will be here, with your statistics.',
    playOne: 'Play one',
    youWon: 'You won',
    wonBy: (names: readonly string[]): string => `${list(names)} won`,
    unfinished: 'Not finished',
    sources: { local: '', daily: 'Daily deal', online: 'Online', imported: 'From a file' },
    deals: (deals: number): string => count(deals, 'deal', 'deals'),
    movesGone: 'Its moves are no longer kept, because storage was full.',
    playOn: 'Play on',
    replay: 'Replay',
    review: 'Review',
    download: 'Save as .kic',
    forget: { title: 'Delete this match?', body: 'It will leave your statistics too.', confirm: 'Delete' },
    more: (left: number): string => `Show more (${count(left, 'older match', 'older matches')})`,
  },
  backup: {
    title: 'Back up or move',
    intro:
      'Your matches, settings, rules and progress are kept on this device only. Export them as one file, to keep safe or to import on another device. Importing adds to what is there, and erases nothing. Seats at online tables are not in the file.',
    export: 'Export everything',
    import: 'Import a backup',
    checking: 'Checking the file…',
    restored,
    problem,
    nothingChanged: 'Nothing was changed.',
  },
};

export type HistoryText = typeof historyText;
