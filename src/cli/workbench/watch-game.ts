// Bundles an author's game again whenever one of its files is saved.
import { watch, type FSWatcher } from 'node:fs';
import { dirname } from 'node:path';
import { bundleGame, type GameBundle } from '../bundling/bundle-game.js';
import { faultOf, type Fault } from '../faults.js';
import { libraryUrlOf } from './library.js';

/** An editor may write a file in several steps, within so many milliseconds. */
const SETTLING = 25;

/** Resolves once `onBuilt` has heard of the first bundle, to the function that stops it. */
export async function watchGameFile(
  file: string,
  onBuilt: (built: GameBundle | { fault: Fault }) => void,
): Promise<() => void> {
  // Many editors replace a file and do not write to it, so its folder is watched.
  const watchers = new Map<string, FSWatcher>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let building = Promise.resolve();

  function onFile(path: string): void {
    const folder = dirname(path);
    if (watchers.has(folder)) return;
    const watcher = watch(folder, (_, name) => {
      if (name && !/\.([cm]?[jt]sx?|json)$/.test(name)) return;
      clearTimeout(timer);
      timer = setTimeout(() => (building = building.then(rebuild)), SETTLING);
    });
    watchers.set(
      folder,
      watcher.on('error', () => watchers.delete(folder)),
    );
  }
  const rebuild = (): Promise<void> =>
    bundleGame(file, { guardsLoops: true, urlOf: libraryUrlOf, onFile }).then(onBuilt, (error) =>
      onBuilt({ fault: faultOf(error) }),
    );

  onFile(file);
  await (building = rebuild());
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}
