import { LEVEL_RATINGS } from '../../bots/rating.ts';
import type { Level, Player } from '../../record/players.ts';

/** How well a seat and its opponents play: 0 is playing whatever fits, and 1 is the expert. */
export interface Skills {
  readonly own: number;
  readonly others: number;
}

/** The regrets of a turn that was played, and of playing whatever fits in its place. */
export interface Choice {
  readonly regret: number;
  readonly obviousRegret: number;
}

/** What `review --json` says of the other seats. */
export type Opponents = 'casual' | 'expert';

/** Someone who overlooks cards does worse than playing whatever fits, down to this. */
const LOWEST_SKILL = -0.5;
/** Until the choices say otherwise a player has this skill, as if from choices with this much at stake. */
const USUAL_SKILL = 0.2;
const USUAL_STAKE = 0.3;
/** So that one blunder does not outweigh all else. */
const LARGEST_REGRET = 1;

/** The part of what playing whatever fits would have given away that these choices saved. */
export function skillShown(choices: readonly Choice[]): number {
  const total = (read: (choice: Choice) => number): number =>
    choices.reduce((sum, choice) => sum + Math.min(LARGEST_REGRET, Math.max(0, read(choice))), 0);
  const stake = total(({ obviousRegret }) => obviousRegret);
  const saved = stake - total(({ regret }) => regret);
  return Math.max(LOWEST_SKILL, (saved + USUAL_SKILL * USUAL_STAKE) / (stake + USUAL_STAKE));
}

function skillOfLevel(level: Level): number {
  return (LEVEL_RATINGS[level] - LEVEL_RATINGS.casual) / (LEVEL_RATINGS.expert - LEVEL_RATINGS.casual);
}

/** A bot's skill is known. Another person's cards are not the reviewer's to judge, so they count as an equal. */
export function skillsAt(players: readonly Player[], seat: number, own: number): Skills {
  const others = players.filter((_, other) => other !== seat).map(({ bot }) => (bot ? skillOfLevel(bot) : own));
  return { own, others: others.reduce((sum, skill) => sum + skill, 0) / others.length };
}

/** `casual` at a table of bots that are no stronger than it, and otherwise `expert`. */
export function opponentsAt(players: readonly Player[], seat: number): Opponents {
  const isSimple = ({ bot }: Player): boolean => bot !== null && skillOfLevel(bot) <= 0;
  return players.every((player, other) => other === seat || isSimple(player)) ? 'casual' : 'expert';
}
