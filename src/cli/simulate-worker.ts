// What a thread of `simulate` runs. It answers each share with its report, or with the game's fault.
import { parentPort, workerData } from 'node:worker_threads';
import type { GameTypes, Rules } from '../index.js';
import { playerOf, type Share, type Study } from './simulation/study.js';
import { faultOf } from './faults.js';
import { foundGame } from './games/found-game.js';
import { urlOfEntry } from './packages.js';

async function start(study: Study): ReturnType<typeof playerOf> {
  const { origin } = study;
  const module = (await import(origin.bundle ?? urlOfEntry(origin.specifier))) as Record<
    string,
    Rules<GameTypes>
  >;
  return playerOf(await foundGame(module[origin.name] as Rules<GameTypes>, origin), study);
}

Error.stackTraceLimit = 50;
const starting = start(workerData as Study);
parentPort?.on('message', (share: Share) => {
  starting
    .then((play) => play(share))
    .then(
      (report) => parentPort?.postMessage({ report }),
      (error) => parentPort?.postMessage({ fault: faultOf(error) }),
    );
});
