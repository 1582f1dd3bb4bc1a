import { rmSync } from 'node:fs';
import * as core from 'cardtable';
import { blackjack } from '../../../examples/games/blackjack.js';
import { goFish } from '../../../examples/games/go-fish.js';
import { hearts } from '../../../examples/games/hearts.js';
import { klondike } from '../../../examples/games/klondike.js';
import { importRelease, scratchFolder } from '../../support/releases.js';
import { row } from '../print.js';
import { race } from '../race.js';
import type { KitLibrary, kitGamesOn } from './kit-games.js';

async function jobsOn(name: string, library: object): Promise<ReturnType<typeof kitGamesOn>> {
  const copy = (await import(`./kit-games.js?${name}`)) as { kitGamesOn: typeof kitGamesOn };
  return copy.kitGamesOn(library as KitLibrary);
}

/** The present kit's speed as a share of that of 0.2.0, on the same games. */
export async function kitBesideRelease(): Promise<void> {
  const folder = scratchFolder('kit-speed');
  const files = ['go-fish', 'hearts', 'klondike', 'blackjack'].map(
    (id) => `./examples/games/${id}.js`,
  );
  const release = await importRelease('0.2.0', ['cardtable', ...files], folder);
  rmSync(folder, { recursive: true });

  const then = await jobsOn('then', release);
  const now = await jobsOn('now', { ...core, goFish, hearts, klondike, blackjack });
  for (const [name, job] of Object.entries(now)) {
    const timings = race({ now: job, then: then[name] as typeof job }, 2, 31);
    const share = timings.now.perSecond / timings.then.perSecond;
    row(name, `${(100 * share).toFixed(0)}% of the speed of 0.2.0`, '100%', share >= 1);
  }
}
