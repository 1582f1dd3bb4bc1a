import { createGame, createHost, loadGame } from 'cardtable';
import { hearts } from 'cardtable/games';
import { botFor } from 'cardtable/learn';
import { models } from 'cardtable/models';
import { expect, it, onTestFinished } from 'vitest';
import { store, storedGames } from '../support/app.js';
import { usePages } from '../support/pages.js';

const { visit } = usePages('app');

/** Deals one round of Hearts. `model` names one of the loaders below, and requests for `blocked` fail. */
async function deal(level, model, blocked) {
  const query = `?game=hearts&players=4&bot=${level}&seed=friday&target=1`;
  const page = await visit(`app/${query}`, { reducedMotion: 'reduce' });
  const errors = [];
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  if (blocked) await page.route(blocked, (route) => route.abort());
  await store(page, { 'cardtable:preferences': JSON.stringify({ speed: 'fast' }) });
  await page.evaluate((name) => {
    const load = {
      shipped: window.models.hearts,
      damaged: async () => ({ ...(await window.models.hearts()), checksum: 1 }),
      stalled: () => new Promise(() => {}),
    }[name];
    const model = () => ((window.loads = (window.loads ?? 0) + 1), load());
    window.mountApp(document.body, { games: [{ rules: window.games.hearts, model }] });
  }, model);
  return { page, errors };
}

/** Clicks what is lit until the stored game has so many moves, or is over. */
async function play(page, moves = Infinity) {
  for (;;) {
    const [stored] = await storedGames(page);
    const game = stored && loadGame(hearts, stored.save);
    if (game && (game.result || game.moveCount >= moves)) return game;
    await page
      .locator('.own .offered:not(.selected), .dock .primary:enabled')
      .evaluateAll((choices) => choices.at(-1)?.click());
    await page.waitForTimeout(300);
  }
}

const passesIn = (game) =>
  [1, 2, 3].map((seat) => game.moves.find((made) => made.seat === seat).move);

/** A host gives its bots the same chance here as in the page, so the same bots pass the same cards. */
async function passesOf(bot) {
  const game = createGame(hearts, { seed: 'friday', options: { target: 1 } });
  onTestFinished(createHost(game, { bots: [null, bot, bot, bot] }).close);
  await expect.poll(() => game.moveCount, { timeout: 20_000 }).toBe(3);
  return passesIn(game);
}

it.each(['easy', 'normal', 'strong'])('plays Hearts to its end by a model at %s', async (level) => {
  const { page, errors } = await deal(level, 'shipped');
  const game = await play(page);
  expect([game.moveCount, await page.evaluate(() => window.loads), errors]).toEqual([56, 1, []]);
  // The strong level goes by the clock, so its moves vary.
  if (level === 'strong') return;
  const bot = botFor({ rules: hearts, model: models.hearts }, level);
  expect(passesIn(game)).toEqual(await passesOf(bot));
});

it.each([
  ['the model does not load', 'shipped', '**/hearts-*.js', /Failed to fetch.*hearts-/],
  ['the learner does not load', 'shipped', '**/learn-*.js', /Failed to fetch.*learn-/],
  ['the model is refused', 'damaged', undefined, /model is damaged/],
  ['the model never comes', 'stalled', undefined, /^$/],
])('plays as with no model if %s', async (_, model, blocked, cause) => {
  const { page, errors } = await deal('easy', model, blocked);
  expect(passesIn(await play(page, 8))).toEqual(await passesOf(botFor(hearts, 'easy')));
  expect(errors.join('\n')).toMatch(cause);
  expect(await page.textContent('.notices')).toBe('');
});
