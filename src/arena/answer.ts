import { createHash } from 'node:crypto';
import type { Bot } from '../bots/bot.ts';
import { secureRandom } from '../random/secure.ts';
import { seededRandom } from '../random/seeded.ts';
import { printMove } from '../record/notation.ts';
import type { Random } from '../rules/deck.ts';
import type { SeatView } from '../rules/view.ts';
import { parseRequest, printRequest } from './request.ts';
import { viewOfRequest } from './request-view.ts';

export interface AnswerOptions {
  readonly seed?: number;
  readonly thinkMs?: number;
}

/** Requests are independent, so a seeded answer depends on the seed and the request, and not on those before it. */
function randomFor(view: SeatView, seed?: number): Random {
  if (seed === undefined) return secureRandom;
  return seededRandom(
    createHash('sha256')
      .update(`${seed} ${printRequest(view)}`)
      .digest()
      .readInt32LE(),
  );
}

/** A bot's reply to one line of the bot protocol. */
export function answerRequest(bot: Bot, line: string, { seed, thinkMs }: AnswerOptions): string {
  const request = parseRequest(line);
  const view = request.ok ? viewOfRequest(request.value) : request;
  if (!view.ok) return JSON.stringify({ error: view.error });
  return JSON.stringify({ moves: bot(view.value, { random: randomFor(view.value, seed), thinkMs }).map(printMove) });
}
