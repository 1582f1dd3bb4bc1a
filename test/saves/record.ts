// Records a save for each game and preset that has none yet. It never rewrites one: they stand for
// the saves that users hold.
import { existsSync, writeFileSync } from 'node:fs';
import { createGame, playGame, randomBot } from 'cardtable';
import { GAMES, gameInProgress } from '../support/games.js';

for (const { id, rules, bot, presets, randomSettings } of GAMES) {
  const players = Math.min(3, rules.players.max);
  const starts = {
    ...Object.fromEntries(
      presets.map((preset) => [preset, { players, options: { preset }, seed: preset }]),
    ),
    'house-rules': randomSettings(1),
    'from-position': {
      players,
      seed: 2,
      position: gameInProgress(rules, { players, seed: 2 }, 12).position(),
    },
  };
  for (const [name, settings] of Object.entries(starts)) {
    const file = new URL(`${id}.${name}.v${rules.version ?? 1}.json`, import.meta.url);
    if (existsSync(file)) continue;
    const game = createGame(rules, settings);
    const start = game.position();
    // Random moves first, to reach the rules and the reshuffles that a sensible bot avoids.
    await playGame(game, Array(game.players).fill(randomBot), { maxMoves: 120 });
    await playGame(game, Array(game.players).fill(bot));
    const record = { save: game.save(), start, end: game.position(), result: game.result };
    writeFileSync(file, `${JSON.stringify(record)}\n`);
  }
}
