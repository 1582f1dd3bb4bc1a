import { bundleApp } from '../bundling/bundle-app.js';
import { shown } from '../files.js';
import type { Flags } from '../flags.js';
import { findGames } from '../games/find-games.js';
import { counted, print } from '../output.js';
import { earlierFilesIn, writeSite } from '../bundling/site-folder.js';

export async function command(flags: Flags): Promise<void> {
  const folder = flags.text('out') || 'dist';
  earlierFilesIn(folder);
  const games = await findGames(flags, { orAll: true });
  const files = await bundleApp(games, false);
  writeSite(folder, files);
  print(
    `${shown(folder)} has the app for ${counted(games.length, 'game')}, in ${files.size} files. Put them on any host.`,
  );
}
