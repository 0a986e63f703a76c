import { loadBot } from '../../bots/levels.ts';
import { seededRandom } from '../../random/seeded.ts';
import type { Level } from '../../record/players.ts';
import type { Move } from '../../rules/moves.ts';
import type { SeatView } from '../../rules/view.ts';

export interface BotTask {
  readonly level: Level;
  readonly view: SeatView;
  readonly seed: number;
  readonly thinkMs?: number;
}

export default async function think({ level, view, seed, thinkMs }: BotTask): Promise<Move[]> {
  const bot = await loadBot(level);
  return bot(view, { random: seededRandom(seed), thinkMs });
}
