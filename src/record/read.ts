import { firstDeal, nextDeal } from '../rules/dealing.ts';
import { presetRules, type Rules } from '../rules/options.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { checkSetup, MAX_PLAYERS, MIN_PLAYERS } from '../rules/setup.ts';
import type { Deal } from '../rules/state.ts';
import { decodeRecord } from './decode.ts';
import type { Match } from './match.ts';
import { excerpt } from './notation.ts';
import { LEVELS, type Level, MAX_NAME_LENGTH, type Player, parseName } from './players.ts';
import { readDeck, readTurn } from './read-deal.ts';
import type { Fault, RecordError } from './record-error.ts';
import { parseRules, setupError } from './rules-text.ts';
import { FORMAT_LINE, FORMAT_VERSION } from './write.ts';

/** What the lines so far have said. */
interface Draft {
  hasFormat: boolean;
  rules: Rules | null;
  leader: number | null;
  readonly players: Player[];
  readonly deals: Deal[];
}

const NOT_A_RECORD: Fault = {
  code: 'not-a-record',
  message: `This is not a game record, which starts with the line "${FORMAT_LINE}"`,
};

const NOT_TEXT: Fault = {
  code: 'not-text',
  message: 'This line has letters that cannot be read; save the record again as UTF-8',
};

function misplaced(message: string): Fault {
  return { code: 'misplaced-line', message };
}

function readFormat(draft: Draft, key: string, value: string): Fault | null {
  const version = key === 'format' ? /^kings-corner\s+(\S+)$/i.exec(value)?.[1] : undefined;
  if (version === undefined) return NOT_A_RECORD;
  if (version !== String(FORMAT_VERSION)) {
    const message = `This record has format version ${excerpt(version)}; this release reads version ${FORMAT_VERSION}`;
    return { code: 'unsupported-version', message };
  }
  draft.hasFormat = true;
  return null;
}

function readSeat(draft: Draft, bot: Level | null, text: string): Fault | null {
  if (draft.rules || draft.deals.length > 0) return misplaced('The seats come before the rules and the first deck');
  if (draft.leader !== null) return misplaced('The seats come before the leader');
  if (draft.players.length === MAX_PLAYERS) return setupError({ code: 'player-count', players: MAX_PLAYERS + 1 });
  const name = parseName(text);
  if (name === null) return { code: 'bad-name', message: `A name is 1 to ${MAX_NAME_LENGTH} printable characters` };
  draft.players.push({ name, bot });
  return null;
}

function readBotSeat(draft: Draft, value: string): Fault | null {
  const [word] = value.split(/\s/, 1);
  const level = LEVELS.find((known) => known === word.toLowerCase());
  if (level) return readSeat(draft, level, value.slice(word.length));
  return { code: 'unknown-level', message: `"${excerpt(word)}" is not a bot level (${LEVELS.join(', ')})` };
}

function readRules(draft: Draft, value: string): Fault | null {
  if (draft.rules) return misplaced('A record has at most one rules line');
  if (draft.deals.length > 0) return misplaced('The rules come before the first deck');
  if (draft.players.length === 0) return misplaced('The seats come before the rules');
  if (draft.leader !== null) return misplaced('The rules come before the leader');
  const rules = parseRules(value);
  if (!rules.ok) return rules.error;
  draft.rules = rules.value;
  const problem = checkSetup(rules.value, draft.players.length);
  return problem && setupError(problem);
}

function readLeader(draft: Draft, value: string): Fault | null {
  const seats = draft.players.length;
  if (draft.leader !== null) return misplaced('A record has at most one leader line');
  if (draft.deals.length > 0) return misplaced('The leader comes before the first deck');
  if (seats === 0) return misplaced('The seats come before the leader');
  const seat = /^\d+$/.test(value) ? Number(value) : 0;
  if (seat < 1 || seat > seats) {
    return { code: 'bad-leader', message: `The leader is a seat number from 1 to ${seats}, not "${excerpt(value)}"` };
  }
  draft.leader = seat - 1;
  return null;
}

function startDeal(draft: Draft, value: string): Fault | null {
  const { players, deals } = draft;
  const previous = deals.at(-1);
  if (players.length < MIN_PLAYERS) return setupError({ code: 'player-count', players: players.length });
  if (previous?.phase === 'playing') {
    return { code: 'deal-not-over', message: `Deal ${previous.number} is not over, so a new deck cannot start` };
  }
  if (previous?.phase === 'match-over')
    return { code: 'match-over', message: 'The match is over, so no deck can follow' };

  const rules = draft.rules ?? presetRules('classic');
  const deck = readDeck(rules, value);
  if (!deck.ok) return deck.error;
  deals.push(
    previous ? nextDeal(previous, deck.value) : firstDeal(rules, players.length, deck.value, draft.leader ?? 0),
  );
  return null;
}

function playTurn({ deals }: Draft, seat: string, value: string): Fault | null {
  const deal = deals.at(-1);
  if (!deal) return misplaced('A deck line must come before the first turn');
  const played = readTurn(deal, seat, value);
  if (!played.ok) return played.error;
  deals[deals.length - 1] = played.value;
  return null;
}

function readLine(draft: Draft, line: string): Fault | null {
  const colon = line.indexOf(':');
  const key = line.slice(0, Math.max(colon, 0)).trim().toLowerCase();
  const value = line.slice(colon + 1).trim();
  if (!draft.hasFormat) return readFormat(draft, key, value);
  if (/^\d+$/.test(key)) return playTurn(draft, key, value);
  switch (key) {
    case 'player':
      return readSeat(draft, null, value);
    case 'bot':
      return readBotSeat(draft, value);
    case 'rules':
      return readRules(draft, value);
    case 'leader':
      return readLeader(draft, value);
    case 'deck':
      return startDeal(draft, value);
    case 'format':
      return misplaced('A record has one format line, and holds one match');
    default:
      return {
        code: 'unknown-line',
        message: `"${excerpt(line)}" does not start with player:, bot:, rules:, leader:, deck: or a seat number and a colon`,
      };
  }
}

/** Reads a `.kic` record, as text or as a file's bytes, and checks every move. */
export function parseRecord(input: string | Uint8Array): Result<Match, RecordError> {
  const text = decodeRecord(input);
  if (!text.ok) return text;

  const draft: Draft = { hasFormat: false, rules: null, leader: null, players: [], deals: [] };
  for (const [index, raw] of text.value.split(/\r\n|\n|\r/).entries()) {
    const line = raw.trim();
    if (line === '' || line.startsWith('#')) continue;
    // Only a file that has begun as a record is worth saving again; anything else is simply not one.
    const isGarbled = draft.hasFormat && typeof input !== 'string' && line.includes('\uFFFD');
    const fault = isGarbled ? NOT_TEXT : readLine(draft, line);
    if (fault) return fail({ line: index + 1, ...fault });
  }

  if (!draft.hasFormat) return fail({ line: null, ...NOT_A_RECORD });
  const deal = draft.deals.pop();
  if (!deal) return fail({ line: null, code: 'no-deck', message: 'The record ends before its first deck line' });
  return ok({ players: draft.players, earlier: draft.deals, deal });
}
