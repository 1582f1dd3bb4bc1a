import { randomUUID } from 'node:crypto';
import { dirname, relative, resolve, sep } from 'node:path';
import { nearestPlayers } from '../../engine/setting-up/usual.js';
import { createGame, isCardGameError, loadGame } from '../../index.js';
import { GameFault, faultOf, linesOf, placeOf } from '../faults.js';
import { gameOfSave } from '../files.js';
import type { Flags } from '../flags.js';
import { OURS, fileOf, findGames, namesOf, noGameIsNamed } from '../games/find-games.js';
import { givenOptions, saveOf } from '../games/table-flags.js';
import { print, warn } from '../output.js';
import { VITE, requirePackages } from '../packages.js';
import { bundleLibrary, libraryUrlOf } from '../workbench/library.js';
import type { Project } from '../workbench/messages.js';
import { WorkbenchServer } from '../workbench/server.js';
import { watchGameFile } from '../workbench/watch-game.js';

/** Refuses wrong flags at once. A mistake in the game is what the workbench is for, and so is a save whose moves it now refuses. */
async function requireStart(
  flags: Flags,
  { save, players, options }: Project['start'],
  id: string | undefined,
): Promise<void> {
  try {
    const games = await findGames(flags);
    const { rules } = games.find((game) => game.rules.id === id) ?? games[0];
    if (save === undefined)
      createGame(rules, { players: players ?? nearestPlayers(rules), options });
    else loadGame(rules, save);
  } catch (error) {
    const isOfAMove = isCardGameError(error) && error.message.startsWith('save.moves[');
    const isOfTheGame = error instanceof GameFault || isOfAMove || placeOf(faultOf(error));
    if (!isOfTheGame) throw error;
    warn(...linesOf(faultOf(error)), '');
  }
}

/** As a test in the working folder would import it. */
const importPathOf = (file: string): string =>
  `./${relative('.', file).replaceAll(sep, '/')}`
    .replace(/^\.\/\.\.\//, '../')
    .replace(/\.([cm]?)ts$/, '.$1js');

export async function command(flags: Flags): Promise<void> {
  const save = saveOf(flags, 'save');
  const port = flags.whole('port', 0, 65535);
  const {
    names: [name],
    id: picked,
  } = namesOf(flags);
  if (name === undefined) throw noGameIsNamed();
  const file = fileOf(name);
  requirePackages('dev', [VITE]);

  const start = {
    save,
    players: flags.whole('players'),
    options: givenOptions(flags),
    seed: flags.text('seed'),
  };
  const id = file ? (picked ?? gameOfSave(save ?? '')) : name;
  await requireStart(flags, start, id);

  const source = file
    ? importPathOf(file)
    : (OURS.find(({ rules }) => rules.id === name)?.specifier as string);
  const project = {
    run: randomUUID(),
    id,
    source,
    start,
    script: file ? undefined : libraryUrlOf(source),
  };
  const server = new WorkbenchServer(
    await bundleLibrary(),
    file ? dirname(file) : resolve('.'),
    project,
  );
  const stopWatching = file
    ? await watchGameFile(file, (built) => server.publish(built))
    : undefined;
  const url = await server.listen(port).catch((error) => (stopWatching?.(), Promise.reject(error)));
  print(`The workbench is at ${url}`);
}
