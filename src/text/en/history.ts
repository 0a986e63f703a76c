import type { FileProblem, Restored, Topic } from '../terms.ts';
import { MAX_BACKUP_BYTES } from '../terms.ts';
import { count, list } from './grammar.ts';

const topics: Record<Topic, string> = {
  settings: 'settings',
  ruleSets: 'saved rules',
  match: 'match in progress',
  history: 'matches',
  evenings: 'games nights',
  rooms: 'rooms',
  puzzles: 'puzzles',
  daily: 'daily deals',
};

const problems: Record<Exclude<FileProblem['code'], 'damaged'>, string> = {
  'too-large': `This file is over ${MAX_BACKUP_BYTES / 1e6} MB, larger than any backup.`,
  unreadable: 'The file could not be read.',
  empty: 'This file is empty.',
  'unknown-file':
    'This is neither a record nor a backup of Kings in the Corner. Look for a file whose name starts with kings-corner.',
  'not-text': 'This backup is damaged, or was saved again as something other than UTF-8 or UTF-16 text.',
  broken: 'This backup is damaged or cut short. Try copying it again.',
  newer: 'This backup comes from a newer version of the game. Update the game, then import it again.',
  'no-room': 'This browser’s storage is blocked, or too full for the backup.',
  'library-unreadable': 'The games on this device cannot be read just now, so the backup cannot join them.',
};

function problem(found: FileProblem): string {
  if (found.code !== 'damaged') return `${problems[found.code]} Nothing was changed.`;
  const item = found.item === null ? '' : ` (item ${found.item})`;
  return `This backup is damaged, in its ${topics[found.topic]}${item}. Nothing was changed.`;
}

function restored({ topics: changed, newMatches }: Restored): string {
  if (changed.length === 0) return 'This backup has nothing new for this device.';
  const matches = newMatches > 0 ? count(newMatches, 'match', 'matches') : 'the latest of your matches';
  return `Imported: ${list(changed.map((topic) => (topic === 'history' ? matches : topics[topic])))}.`;
}

export const historyText = {
  title: 'Your games',
  matches: {
    title: 'Matches',
    none: 'The matches that you play will be here.',
    playOne: 'Play one',
    underWay: 'Under way',
    played: 'Played',
    youWon: 'You won',
    wonBy: (names: readonly string[]): string => `${list(names)} won`,
    unfinished: 'Not finished',
    givenUp: 'Given up',
    endedEarly: 'Ended early',
    against: (names: readonly string[]): string => `With ${list(names)}`,
    between: (names: readonly string[]): string => list(names),
    kinds: { local: '', daily: 'Daily deal', online: 'Online', imported: 'From a file', pad: 'Score pad' },
    deals: (deals: number): string => count(deals, 'deal', 'deals'),
    movesGone: 'Only its result was kept',
    noDealYet: 'No deal of this match is finished yet, so its cards stay hidden.',
    playOn: 'Play on',
    openPad: 'Open the pad',
    replay: 'Replay',
    review: 'Review',
    download: 'Save as .kic',
    versions: {
      count: (versions: number): string => `${versions} versions`,
      help: 'This match went on differently on another device. Each version is kept, and the one above counts.',
      finished: 'Finished',
      use: (version: string): string => `Switch to: ${version}`,
    },
    forget: {
      title: 'Delete this match?',
      body: (lost: 'nothing' | 'deal' | 'day'): string =>
        ({
          nothing: 'It will leave your statistics too. Your rating and your trophies stay.',
          deal: 'It will leave your statistics too. For your rating, the deal that you have begun counts as lost.',
          day: 'You have begun this day’s one try, so it counts as lost, for the day and for your rating.',
        })[lost],
      confirm: 'Delete',
    },
    more: (left: number): string => `Show more (${count(left, 'older match', 'older matches')})`,
  },
  statistics: {
    title: 'Statistics',
    none: 'Finish a deal, and your results will be here.',
    adding: 'Adding up your games…',
    yours: 'Your matches',
    played: 'Played',
    won: 'Won',
    share: 'Win rate',
    streak: 'Wins in a row',
    bestStreak: 'Best run',
    dealsWon: (won: number, played: number): string =>
      `You have won ${won.toLocaleString('en')} of ${count(played, 'deal', 'deals')}.`,
    opponent: 'Against',
    people: 'People online',
    tableOf: (players: number): string => count(players, 'player', 'players'),
    how: 'A match counts under its strongest opponent, and as lost if you gave it up. Matches from a file, on a shared device or on the score pad are not counted here.',
    headToHead: 'Head to head',
    wonOf: { matches: 'Matches won', deals: 'Deals won' },
    outOf: (played: number): string => `of ${played.toLocaleString('en')}`,
    moreRivalries: (left: number): string => `Show more (${count(left, 'pair', 'pairs')})`,
    headToHeadHow: 'By name: online, on a shared device and on the score pad.',
  },
  rating: {
    title: 'Your rating',
    notYet: (deals: number): string =>
      `A first guess, until you finish ${count(deals, 'more deal', 'more deals')} against bots.`,
    how: (deals: number): string =>
      `From your ${count(deals, 'deal', 'deals')} against bots. It rises most when you beat a stronger one. A win with a hint does not raise it.`,
    unfinished: (deals: number): string =>
      deals === 1
        ? 'One deal under way counts as lost until you finish it.'
        : `${deals} deals under way count as lost until you finish them.`,
    change: (from: number, to: number, since: string): string => `From ${from} to ${to} since ${since}`,
  },
  files: {
    title: 'Files',
    open: 'Open a record or a backup',
    openHelp: 'A .kic record holds one match. A backup adds to what is here, and erases nothing.',
    choose: 'Choose a file',
    checking: 'Checking the file…',
    restored,
    seeMatches: 'See the matches',
    problem,
    backUp: 'Back up or move',
    backUpHelp:
      'Your matches, settings and progress are kept on this device only. Save them as one file, to keep safe or to open on another device. Seats at online tables are not in it.',
    export: 'Export everything',
  },
};

export type HistoryText = typeof historyText;
