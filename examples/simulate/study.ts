import { simulate, type SimulationReport } from 'cardtable';
import { findBot, findOffering } from '../common/catalogue.js';
import type { Share } from './workers.js';

export interface Study {
  game: string;
  bots: string[];
  options: Record<string, unknown>;
  seed: string;
}

export function run({ game, bots, options, seed }: Study, share: Share): Promise<SimulationReport> {
  const offering = findOffering(game);
  return simulate(offering.rules, {
    bots: bots.map((name) => findBot(offering, name)),
    options,
    seed,
    ...share,
  });
}
