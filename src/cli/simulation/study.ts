// One simulation, as plain data that a thread can be sent. Game n depends only on the seed and on n, so the report is
// the same however the games are shared out.
import { simulate, type SimulationReport } from '../../index.js';
import { botOf } from '../games/bots.js';
import type { FoundGame, Origin } from '../games/found-game.js';
import { blamingLastMove } from '../games/watched-rules.js';

export interface Study {
  origin: Origin;
  bots: string[];
  options: object;
  seed: string;
}

export interface Share {
  first: number;
  games: number;
}

/** Gives the function that plays a share of the games. */
export async function playerOf(
  game: FoundGame,
  { bots: names, options, seed }: Study,
): Promise<(share: Share) => Promise<SimulationReport>> {
  const bots = await Promise.all(names.map((name) => botOf(game, name, true)));
  return (share) =>
    blamingLastMove(game.rules, (rules) => simulate(rules, { bots, options, seed, ...share }));
}
