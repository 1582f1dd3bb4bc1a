// The contests that measure strength. Each has a name, so that a worker thread can be told which to play.
import {
  asyncSearchBot,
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
import { firstRelease } from '../release/release.js';
import {
  cleaverYardstick,
  goFishYardstick,
  idiotYardstick,
  mauMauYardstick,
} from './yardsticks.js';

/** No bot may be tuned on this seed. If a result here leads to a change, take a new one. */
export const SEED = 'not used for tuning, 4';

/** The release's search gets this many iterations, and the present one as much time. */
const RELEASE_ITERATIONS = 100;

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

/** For each move, the present search gets the mean time that the release's has taken for a move that was not forced. */
const againstRelease = <T extends GameTypes>(
  games: number,
  aim: number,
  rules: Rules<T>,
  name: 'idiot' | 'cleaver' | 'mauMau',
): Contest => ({
  games,
  aim,
  async play(share) {
    const release = await firstRelease();
    const old = release.searchBot(release[name] as unknown as Rules<T>, {
      iterations: RELEASE_ITERATIONS,
    });
    const spent = { milliseconds: 0, moves: 0 };
    const then: Bot<T['view'], T['move']> = (input) => {
      const start = performance.now();
      const move = old(input);
      if (input.legalMoves.length > 1) {
        spent.milliseconds += performance.now() - start;
        spent.moves++;
      }
      return move;
    };
    // These games warm it up, and the second lot gives its first mean.
    for (const seed of ['warm', 'timed']) {
      Object.assign(spent, { milliseconds: 0, moves: 0 });
      await simulate(rules, { bots: [then, then], games: 3, seed });
    }
    const now: Bot<T['view'], T['move']> = (input) =>
      asyncSearchBot(rules, { milliseconds: spent.milliseconds / spent.moves })(input);
    now.readsEvents = true;
    return simulate(rules, { bots: [now, then], seed: SEED, ...share });
  },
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
  'Idiot, against 0.1.0': againstRelease(600, 0.57, idiot, 'idiot'),
  'Cleaver, against 0.1.0': againstRelease(1000, 0.57, cleaver, 'cleaver'),
  'Mau Mau, against 0.1.0': againstRelease(1500, 0.52, mauMau, 'mauMau'),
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
