import type { Level } from '../../bots/level.js';
import { SETTINGS, readFields } from '../../engine/input/read.js';
import { readGameEntry, type GameEntry } from '../../game-list.js';
import type { Bot, GameTypes, Rules } from '../../index.js';
import { pacedLearnedBot, readLevel } from '../learned-bot.js';
import type { Model } from '../model.js';
import { requireKitGame } from '../play/position.js';
import { lazyBot } from './lazy-bot.js';
import { AT_A_TABLE, botWithoutModel } from './without-model.js';

/** `given` is a model, or a module that has one as its default export. */
export function botWithModel(
  rules: Rules<GameTypes>,
  given: unknown,
  level: Level,
  { strong, pacing } = AT_A_TABLE,
): Bot<unknown, unknown> {
  const { default: model = given } = Object(given) as { default?: unknown };
  return pacedLearnedBot(rules, model as Model, { level, ...strong }, pacing) as Bot<
    unknown,
    unknown
  >;
}

/**
 * A bot for any game, at one of three levels. With a `model` it is `learnedBot`. With none, easy is the game's quick
 * move, normal is its `bot` or else a short search, and strong is a longer search. A move takes 0.7 seconds at most.
 *
 * A `model` that is a function is called when the bot is first asked for a move. If it fails, or what it gives is
 * refused, the bot plays as with no model, and the cause goes to `console.error`.
 *
 * @param game - A rule module, or an entry as `mountApp` takes it.
 * @param level - By default, `'normal'`.
 * @throws A `CardGameError`: `invalid-options` for a wrong level or entry, or a model with rules that are not from
 * `defineGame`; `invalid-model` for a model that is given as an object and is refused.
 *
 * @example
 * ```ts
 * import { createGame, playGame } from 'cardtable';
 * import { scopa } from 'cardtable/games';
 * import { botFor } from 'cardtable/learn';
 *
 * const learned = botFor({ rules: scopa, model: () => import('cardtable/models/scopa') });
 * const game = createGame(scopa, { players: 2 });
 * await playGame(game, [learned, botFor(scopa, 'easy')]);
 * game.turn; // => null
 * ```
 */
export function botFor<T extends GameTypes>(
  game: Rules<T> | GameEntry<T>,
  level?: Level,
): Bot<T['view'], T['move']>;
export function botFor(game: unknown, givenLevel?: Level): Bot<unknown, unknown> {
  const entry = readGameEntry(game, ['game']);
  const { rules, model } = entry;
  // A misspelt `model` would only make the bot weaker, and nobody would know.
  if (rules !== game)
    readFields({ ...(game as object) }, { ...SETTINGS, name: 'game' }, Object.keys(entry));
  const level = readLevel(givenLevel);
  if (!model) return botWithoutModel(entry, level);
  if (typeof model !== 'function') return botWithModel(rules, model, level);
  requireKitGame(rules);
  return lazyBot(
    async () => botWithModel(rules, await model(), level),
    botWithoutModel(entry, level),
  );
}
