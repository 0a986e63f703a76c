import type { GameLength } from '../../../bots/game-length.ts';
import type { Player } from '../../../record/players.ts';

// A guess at an unhurried person. The turns and moves are measured, and a bot's pace is a setting.
const SECONDS_TO_LOOK = 4;
const SECONDS_A_MOVE = 3;
const SECONDS_BETWEEN_DEALS = 12;

/** About how many minutes a game takes, rounded as a person would say it. */
export function minutesFor({ deals, turns, moves }: GameLength, seats: readonly Player[], botPauseMs: number): number {
  const people = seats.filter(({ bot }) => !bot).length / seats.length;
  const ofPeople = people * (turns * SECONDS_TO_LOOK + moves * SECONDS_A_MOVE);
  const ofBots = ((1 - people) * (turns + moves) * botPauseMs) / 1000;
  const minutes = (ofPeople + ofBots + deals * SECONDS_BETWEEN_DEALS) / 60;
  const step = minutes < 10 ? 1 : minutes < 60 ? 5 : 15;
  return Math.max(1, Math.round(minutes / step) * step);
}
