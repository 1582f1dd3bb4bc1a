// Bots think here, off the page's thread, so that a search never freezes the table.
import { createRandom } from 'cardtable';
import { findBot, findOffering } from '../common/catalogue.js';
import type { Question } from './remote-bot.js';

addEventListener('message', async ({ data, ports }: MessageEvent<Question>) => {
  const { game, bot, seed, ...input } = data;
  ports[0]?.postMessage(
    await findBot(findOffering(game), bot)({ ...input, random: createRandom(seed) }),
  );
});
