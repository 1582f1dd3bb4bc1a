// The contests that measure strength. Each has a name, so that a worker thread can be told which to play.
import {
  searchBot,
  simulate,
  type Bot,
  type GameTypes,
  type Rules,
  type SimulationReport,
} from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { idiot, idiotBot } from 'cardtable/idiot';
import { mauMau, mauMauBot } from 'cardtable/mau-mau';
import { goFish } from '../../../examples/games/go-fish.js';
import type { Share } from './workers.js';
import {
  cleaverYardstick,
  goFishYardstick,
  idiotYardstick,
  mauMauYardstick,
} from './yardsticks.js';

/** No bot may be tuned on this seed. If a result here leads to a change, take a new one. */
export const SEED = 'not used for tuning, 4';

export interface Contest {
  games: number;
  /** The share of games that the first bot should win. */
  aim: number;
  play: (share: Share) => Promise<SimulationReport>;
}

const contest = <T extends GameTypes>(
  games: number,
  aim: number,
  rules: Rules<T>,
  bots: NoInfer<Bot<T['view'], T['move']>[]>,
): Contest => ({
  games,
  aim,
  play: (share) => simulate(rules, { bots, seed: SEED, ...share }),
});

const amongThree = <T extends GameTypes>(
  games: number,
  rules: Rules<T>,
  bot: NoInfer<Bot<T['view'], T['move']>>,
): Contest => contest(games, 0.25, rules, [searchBot(rules), bot, bot, bot]);

export const CONTESTS: Record<string, Contest> = {
  'Idiot, its own bot': contest(20_000, 0.55, idiot, [idiotBot, idiotYardstick]),
  'Cleaver, its own bot': contest(20_000, 0.7, cleaver, [cleaverBot, cleaverYardstick]),
  'Mau Mau, its own bot': contest(20_000, 0.53, mauMau, [mauMauBot, mauMauYardstick]),
  'Idiot, searchBot': contest(200, 0.75, idiot, [searchBot(idiot), idiotYardstick]),
  'Cleaver, searchBot': contest(150, 0.9, cleaver, [searchBot(cleaver), cleaverYardstick]),
  'Mau Mau, searchBot': contest(400, 0.57, mauMau, [searchBot(mauMau), mauMauYardstick]),
  'Idiot for four': amongThree(80, idiot, idiotBot),
  'Mau Mau for four': amongThree(1000, mauMau, mauMauBot),
  'Go Fish, 300 iterations': contest(200, 0.6, goFish, [
    searchBot(goFish, { iterations: 300 }),
    goFishYardstick,
  ]),
};

export const run = (name: string, share: Share): Promise<SimulationReport> =>
  (CONTESTS[name] as Contest).play(share);
