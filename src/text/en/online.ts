import { CODE_LENGTH } from '../../protocol/codes.ts';
import { ERROR_MESSAGES, type ErrorCode } from '../../protocol/errors.ts';
import type { Actor, Question } from '../terms.ts';
import { count, list } from './grammar.ts';

const refusals = Object.fromEntries(Object.entries(ERROR_MESSAGES).map(([code, words]) => [code, `${words}.`]));

const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });
const named = ({ name, isYou }: Actor): string => (isYou ? 'you' : name);

const seatsOf = (names: readonly string[]): string =>
  names.length === 1 ? `${names[0]}’s seat` : `the seats of ${list(names)}`;

const LEAVING = {
  lobby: 'Your seat becomes free for someone else.',
  match: 'A bot takes over your cards. To take a break instead, go Home: your seat will wait for you.',
  last: 'You are the last person here, so the table will close.',
};

export const online = {
  title: 'Play online',
  yourName: 'Your name',
  nameMissing: 'Type your name first.',
  dismiss: 'Dismiss',
  idle: 'Still there? Touch the screen or press a key.',
  server: {
    asking: 'Connecting…',
    unreachable: 'The game’s server does not answer. Check your connection; this page keeps trying.',
    newer: 'The server has a newer version of the game. Close all the game’s tabs and open it again.',
  },
  notices: {
    ...(refusals as Record<ErrorCode, string>),
    unavailable: 'The server cannot save just now. Nothing is lost, and moves are sent again by themselves.',
    offline: 'No connection. Trying again…',
    'seat-lost': 'You no longer have a seat here: the host freed it or passed it on.',
    'claim-refused': 'You did not get that seat.',
    'moves-refused': 'The table had moved on, so your last move did not count.',
  },
  unsent: {
    waiting: 'No connection. Your move is kept, but not sent yet.',
    kept: 'Your last move is not sent yet. It is kept on this device, and goes when there is a connection.',
  },
  back: { toTable: 'Back to the table', yourTurn: 'Your turn! Back to the table' },
  host: {
    title: 'Start a table',
    help: 'You get one link to send to everyone. Nobody needs an account.',
    create: 'Create the table',
    failed: 'The server did not answer. Check your connection and try again.',
  },
  join: {
    title: 'Join a table',
    help: 'Type the code, or paste an invitation or your personal link.',
    code: 'Table code',
    personalLink: 'Personal link',
    badLink: 'That is not a personal link. It is longer than the invitation.',
    go: 'Join',
    badCode: `That is not a table code. A code has ${CODE_LENGTH} letters and digits, and no vowels.`,
  },
  gone: {
    title: 'No such table',
    help: (days: number): string =>
      `Check the code, or ask for a new link. A table closes when its last player leaves, or after ${count(days, 'day', 'days')} without a visit.`,
  },
  invite: {
    title: 'Invitation',
    code: 'Table code',
    share: 'Send the link',
    message: (link: string): string => `Come and play Kings in the Corner: ${link}`,
    qr: 'QR code of the invitation',
    enlarge: 'Enlarge the QR code',
    scan: 'Scan with a phone’s camera',
  },
  sit: {
    invited: (host: string): string => `${host} invites you to play`,
    action: 'Sit down',
    ask: 'Ask the host',
    late: 'There is no free seat, but the host can deal you in.',
    which: 'Your seat',
    inPlaceOf: (bot: string, level: string): string => `In place of ${bot} (${level} bot)`,
    oneMore: 'One more seat',
    full: 'Every seat is taken, so you can watch. The host can make room between matches.',
    nameTaken: (name: string): string => `${name} is already at the table. If that is not you, choose another name.`,
    comingBack: 'Did you have a seat in another browser?',
    stillOpenElsewhere: 'If you have a seat in another browser, close the game there. You can then ask for it here.',
  },
  claim: {
    iAm: (name: string): string => `I am ${name}`,
    waiting: (host: string): string => `Waiting for ${host} to let you in…`,
    hostAway: 'The host is away. In about a minute another player can let you in.',
    nobodyHere: (names: readonly string[]): string =>
      `Nobody is here to let you in. Ask ${anyOf.format(names)} to open the table, and keep this page open.`,
    yourNumber: 'Tell them your number:',
    rivals: 'Someone else is asking too.',
    promised: {
      'next-deal': 'You are in! You play from the next deal.',
      'next-match': 'You are in! You play from the next match.',
    },
    onlyAdmin: 'Only whoever runs the server can let you in.',
    withdraw: 'Stop asking',
    otherWays: 'Other ways back',
    wayBack: 'Back to your seat',
    alone:
      'You are the only person at this table, so no player can let you in. Open the game in the browser that you played in, or paste your personal link here.',
  },
  requests: {
    asking: (people: number): string =>
      people === 1 ? 'Someone asks for a seat.' : `${people} people ask for a seat.`,
    answer: 'Answer',
    title: 'Who is asking',
    check: 'They see this number too. If in doubt, ask them for it.',
    rivals: 'More than one person asks for the same seat. Ask the right one which number they see.',
    none: 'Nobody is asking any more.',
    forPerson: (name: string): string =>
      `Says they are ${name}, in another browser, and would get ${name}’s seat and cards.`,
    forBot: (name: string, bot: string): string => `${name} asks to play in place of the bot ${bot}.`,
    forOneMore: (name: string): string => `${name} asks to join as one more player.`,
    when: 'Deal them in',
    times: { now: 'Now', 'next-deal': 'Next deal', 'next-match': 'Next match' },
    endsMatch: 'This match then ends with this deal, and a new one starts.',
    allow: (number: string): string => `Let ${number} in`,
    refuse: (number: string): string => `Refuse ${number}`,
    joins: {
      'next-deal': (name: string): string => `${name} joins at the next deal.`,
      'next-match': (name: string): string => `${name} joins at the next match.`,
    },
    withdraw: 'Take back',
  },
  handover: {
    byHost: (host: string, names: readonly string[]): string => `${host} moved ${seatsOf(names)} to a new browser.`,
    byAdmin: (names: readonly string[]): string => `Whoever runs the server moved ${seatsOf(names)} to a new browser.`,
  },
  admin: {
    title: 'Tables on your server',
    help: 'At a new address, nobody’s browser knows their seat. Send the players the new link, take your own seat, and let them in as they ask.',
    none: 'No table is under way.',
    players: (names: readonly string[]): string => list(names),
    deal: (deal: number): string => `Deal ${deal}`,
    message: (link: string): string =>
      `Our Kings in the Corner table has a new link. Open it to get your seat back: ${link}`,
    inUse: 'That player has the table open in another browser. Close it there first.',
    question: (name: string): Question => ({
      title: `Are you ${name}?`,
      body: `This browser gets ${name}’s seat and cards, and everyone at the table is told.`,
      confirm: 'Take my seat',
    }),
  },
  slow: {
    label: 'Slow table',
    help: 'For turns hours apart. A player with no move is passed over.',
    suggestion: 'A full match could take months at this pace.',
    shorten: (deals: number): string => `Play only ${count(deals, 'deal', 'deals')}`,
    isShort: (deals: number): string => `A short match: ${count(deals, 'deal', 'deals')} at most.`,
  },
  tally: {
    title: 'Won at this table',
    gone: '(left)',
    matches: 'Matches',
    deals: 'Deals',
    line: (scores: readonly string[]): string => `Matches won here: ${scores.join(', ')}`,
  },
  end: {
    label: 'End the match early',
    title: 'End the match for everyone?',
    help: (deals: number): string =>
      `The totals after ${count(deals, 'deal', 'deals')} can decide it, or it can count for nobody.`,
    nothingFinished: 'No deal is finished, so it counts for nobody.',
    score: 'Let the totals decide',
    abandon: 'End with no winner',
    goOn: 'Keep playing',
  },
  missed: {
    title: 'While you were away',
    otherResults: 'The other results',
    which: (deal: number, matchesFromNow: number): string =>
      `Deal ${deal}${matchesFromNow < 0 ? ' of an earlier match' : ''}`,
    assisted: {
      'stand-in': (who: Actor): string => `A bot playing for ${named(who)}`,
      timer: (who: Actor): string => `The timer, as time ran out for ${named(who)},`,
      pass: (who: Actor): string => `The table, finding no move for ${named(who)},`,
    },
    deeds(cards: number, piles: number): string {
      const moved = piles > 0 ? `moved ${piles === 1 ? 'a pile' : `${piles} piles`}` : '';
      if (cards === 0) return `${moved || 'passed'}.`;
      return moved ? `${moved} and played:` : 'played:';
    },
    next: 'Next',
    done: 'To the table',
  },
  lobby: {
    yourTable: 'Your table',
    tableOf: (host: string): string => `${host}’s table`,
    needPlayers: 'Invite someone, or add a bot.',
    start: (players: number): string => `Start with ${count(players, 'player', 'players')}`,
    waitingFor: (host: string): string => `You are in! ${host} will start the game.`,
    endedEarly: 'The last match was ended early.',
    readRules: 'Read the rules',
    changeRules: 'Change the rules',
    useRules: 'Use these rules',
  },
  seats: {
    title: 'Seats',
    free: 'Free seat',
    addBot: 'Add a bot',
    add: 'Add a seat',
    you: 'You',
    host: 'Host',
    away: 'Away',
    standIn: 'Away: bot plays',
    ready: 'Ready',
    watchers: (people: number): string => `${count(people, 'person is', 'people are')} watching`,
    visitors: (people: number): string => `${count(people, 'more person has', 'more people have')} opened the link`,
    rename: 'Save',
    removeBot: 'Remove the bot',
    remove: 'Remove this seat',
    earlier: 'Move one seat earlier',
    makeHost: 'Make host',
    removeGuest: 'Remove from the table',
    removeQuestion: (name: string, isPlaying: boolean): Question => ({
      title: `Remove ${name}?`,
      body: isPlaying ? 'A bot takes over their cards. They can still watch.' : 'Their seat becomes free.',
      confirm: 'Remove',
    }),
  },
  settings: {
    title: 'At this table',
    more: 'Timer, hints and more',
    timer: 'Turn timer',
    timerHelp: 'When time runs out, the turn ends.',
    noTimer: 'None',
    perTurn: (time: string): string => `${time} a turn`,
    duration: (seconds: number): string =>
      seconds % 60 === 0 ? count(seconds / 60, 'minute', 'minutes') : count(seconds, 'second', 'seconds'),
    standIn: 'If someone is away',
    standInHelp: 'A bot can play for them after half a minute, until they are back.',
    wait: 'Wait',
    botPlays: 'A bot plays',
    standsIn: 'A bot plays for anyone away',
    hints: 'Hints',
    hintsHelp: 'Lets every player ask for a hint.',
    drawLeader: 'Draw for who starts',
    drawLeaderHelp: 'Otherwise the first seat starts every match.',
    hintsAllowed: 'Hints allowed',
  },
  personal: {
    open: 'Your personal link',
    why: 'If this browser forgets you, or you change device, your personal link brings you back to your seat.',
    title: 'Personal link',
    help: 'This link opens your seat in any browser. Keep it to yourself: whoever has it sees your cards.',
    qr: 'QR code of your personal link',
    share: 'Send it to myself',
    useless: 'This link no longer opens a seat. You can still go to the table and ask the host for one.',
    goToTable: 'Go to the table',
    otherSeat: (own: string, linked: string): string =>
      `This browser plays as ${own}, and the link is for ${linked}. It can keep only one of the two seats.`,
    playAs: (name: string): string => `Play as ${name}`,
  },
  leave: {
    label: 'Leave the table',
    question: (from: keyof typeof LEAVING, isOffline: boolean): Question => ({
      title: 'Leave the table?',
      body: `${LEAVING[from]}${isOffline ? ' This takes effect when you have a connection again.' : ''}`,
      confirm: 'Leave',
    }),
  },
  menu: { table: 'Players and invitation', export: 'Export finished deals (.kic)' },
  watch: { watching: 'You are watching. Hands stay hidden.', join: 'Ask for a seat' },
  nudge: {
    share: 'Tell them',
    message: (name: string, link: string): string => `${name}, it’s your turn in Kings in the Corner: ${link}`,
  },
  clock: {
    left: (seconds: number): string => `${count(seconds, 'second', 'seconds')} left`,
    hurry: 'Your time is nearly up',
  },
  next: {
    areReady: (names: readonly string[]): string => `${list(names)} ${names.length === 1 ? 'is' : 'are'} ready.`,
    wantRematch: (names: readonly string[]): string =>
      `${list(names)} ${names.length === 1 ? 'wants' : 'want'} a rematch.`,
    waitingFor: (names: readonly string[]): string => `Waiting for ${list(names)}.`,
    startsIn: (seconds: number): string => `Dealing in ${count(seconds, 'second', 'seconds')}.`,
    reopen: 'Change players or rules',
    endStandoffs: (rule: string): string => `End standoffs: switch to “${rule}”`,
    startNow: 'Start without waiting',
  },
  reactions: {
    label: 'Say something',
    words: {
      hello: 'Hello!',
      nice: 'Well played!',
      wow: 'Wow!',
      oops: 'Oops!',
      thinking: 'Thinking…',
      'good-game': 'Good game!',
    },
  },
  news: {
    sat: (name: string): string => `${name} sat down.`,
    left: (name: string): string => `${name} left the table.`,
    away: (name: string): string => `${name} is away.`,
    back: (name: string): string => `${name} is back.`,
    botTookOver: (name: string, bot: string): string => `${name} left, and the bot ${bot} has their cards.`,
    replaced: (name: string, bot: string): string => `${name} now plays in place of the bot ${bot}.`,
    standIn: (name: string): string => `A bot plays for ${name}.`,
    begunForYou: 'A bot began this turn for you. You can undo its moves.',
    endedForYou: {
      timer: 'Your time ran out, so your turn was ended.',
      pass: 'You had no move, so your turn was ended.',
    },
    timeUp: (name: string): string => `${name}’s time ran out.`,
    endedEarly: 'The match was ended early.',
    host: (name: string): string => `${name} is now the host.`,
    youHost: 'You are now the host.',
  },
};
