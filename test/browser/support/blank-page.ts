// The script of an empty page. It puts the library and the example games on `window`, for tests to build tables with.
import * as core from 'cardtable';
import * as kit from 'cardtable/kit';
import * as ui from 'cardtable/ui';
import { findOffering, offer } from '../../support/offerings.js';
import { goFish as plainGoFish } from '../../../examples/custom-game/go-fish.js';
import { shownGames } from './shown-games.js';

/**
 * Mounts a game with a person in `seat`. Bots make the first `after` moves, and more until that seat must move. With
 * `bots: false` the test moves for the others, through `window.game`. It replaces the table before it.
 */
async function sitDown(
  id,
  {
    seat = 0,
    after,
    bots = true,
    pace,
    reactionSeconds,
    turnSeconds,
    names,
    table,
    ...settings
  } = {},
) {
  window.mounted?.remove();
  window.host?.close();
  const { rules, look, quickBot } = id in shownGames ? offer(shownGames[id]) : findOffering(id);
  const players = settings.players ?? Math.max(rules.players.min, Math.min(2, rules.players.max));
  const game = core.createGame(rules, { seed: 'table', ...settings, players });
  const everyone = Array(players).fill(quickBot);
  if (after !== undefined) {
    await core.playGame(game, everyone, { maxMoves: after });
    while (!game.result && !game.mustMove(seat ?? 0))
      await core.playGame(game, everyone, { maxMoves: 1 });
  }
  const host = core.createHost(game, {
    bots: everyone.map((bot, other) => (bots && other !== seat ? bot : null)),
    names,
    pace,
    reactionSeconds,
    turnSeconds,
  });
  const client = host.connect(seat);
  const mounted = ui.mountTable(document.body, client, look, { undo: host.undo, ...table });
  Object.assign(window, { game, host, client, mounted });
}

Object.assign(window, { core, kit, ui, findOffering, plainGoFish, sitDown });
