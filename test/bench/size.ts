import { appBundle } from '../support/app-bundle.js';
import { GAME_BUNDLES, bundle, kitBundle, tableBundle } from '../support/bundle.js';
import { row } from './print.js';

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export async function bundleSizes(): Promise<void> {
  row('Deck and createRandom', kilobytes(bundle('Deck, createRandom').gzipped));
  row('engine, playGame, kit, Hearts', kilobytes(kitBundle().gzipped));
  row('Hearts, host, search, table', kilobytes(tableBundle().gzipped));
  const app = (await appBundle()).gzipped;
  row('the app with Hearts, before a deal', kilobytes(app), '120 kB', app <= 120_000);
  for (const game of Object.keys(GAME_BUNDLES) as (keyof typeof GAME_BUNDLES)[]) {
    const { gzipped } = bundle('createGame, playGame', game);
    const withSaves = bundle('createGame, loadGame, playGame', game).gzipped;
    row(
      `engine, playGame, ${game}, bot`,
      `${kilobytes(gzipped)} (${kilobytes(withSaves)} with loadGame)`,
      '27 kB',
      gzipped <= 27_000,
    );
  }
}
