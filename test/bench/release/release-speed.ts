import * as core from 'cardtable';
import * as cleaver from 'cardtable/cleaver';
import * as idiot from 'cardtable/idiot';
import * as mauMau from 'cardtable/mau-mau';
import { row } from '../print.js';
import { race } from '../race.js';
import type { gamesOn } from './release-games.js';
import { firstRelease, type Library } from './release.js';

async function jobsOn(name: string, library: Library): Promise<ReturnType<typeof gamesOn>> {
  const copy = (await import(`./release-games.js?${name}`)) as { gamesOn: typeof gamesOn };
  return copy.gamesOn(library);
}

/** The present code's speed as a share of the first release's, on the same games. */
export async function releaseSpeed(): Promise<void> {
  const then = await jobsOn('then', await firstRelease());
  const now = await jobsOn('now', { ...core, ...idiot, ...mauMau, ...cleaver });
  for (const [name, job] of Object.entries(now)) {
    const timings = race({ now: job, then: then[name] as typeof job }, 10, 31);
    const share = timings.now.perSecond / timings.then.perSecond;
    row(name, `${(100 * share).toFixed(0)}% of the speed of 0.1.0`, '90%', share >= 0.9);
  }
}
