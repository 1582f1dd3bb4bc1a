import { searchBot, simulate, type Bot, type SimulationReport } from 'cardtable';
import { findOffering } from '../../examples/common/catalogue.js';
import type { Share } from '../../examples/simulate/workers.js';
import { cleaverYardstick, idiotYardstick, mauMauYardstick } from './yardsticks.js';

export const YARDSTICKS = {
  idiot: idiotYardstick,
  cleaver: cleaverYardstick,
  'mau-mau': mauMauYardstick,
};

export interface Duel {
  game: keyof typeof YARDSTICKS;
  bot: 'own' | 'search';
  seed: string;
}

/** A bot against the game's yardstick, under the default rules. */
export function run({ game, bot, seed }: Duel, share: Share): Promise<SimulationReport> {
  const { rules, quickBot } = findOffering(game);
  const bots = [
    bot === 'own' ? quickBot : searchBot(rules),
    YARDSTICKS[game] as Bot<unknown, unknown>,
  ];
  return simulate(rules, { bots, seed, ...share });
}
