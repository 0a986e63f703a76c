// The public library. Whatever is exported here must keep working in every later release.

export type { Bot, Thinking } from './bots/bot.ts';
export { loadBot } from './bots/levels.ts';
export { secureRandom } from './random/secure.ts';
export { seededRandom } from './random/seeded.ts';
export { continueMatch, type Match, startMatch } from './record/match.ts';
export { parseMove, printMove } from './record/notation.ts';
export { LEVELS, type Level, type Player } from './record/players.ts';
export { parseRecord } from './record/read.ts';
export type { RecordError } from './record/record-error.ts';
export { parseRules, printRules, type RulesError } from './record/rules-text.ts';
export { printRecord } from './record/write.ts';
export type { Card, HandCard, TableCard } from './rules/cards.ts';
export { firstDeal, nextDeal } from './rules/dealing.ts';
export { type Deck, type Random, shuffledDeck } from './rules/deck.ts';
export type { Move } from './rules/moves.ts';
export { type Options, PRESETS, type Preset, presetRules, type Rules } from './rules/options.ts';
export type { PileName, Piles } from './rules/piles.ts';
export { applyMove, applyMoves, undoMove } from './rules/play.ts';
export { explainRefusal, type Refusal } from './rules/refusal.ts';
export type { Result } from './rules/result.ts';
export type { DealResult } from './rules/scoring.ts';
export type { Deal, Phase, Turn } from './rules/state.ts';
export { legalMoves, type SeatView, viewOf } from './rules/view.ts';
