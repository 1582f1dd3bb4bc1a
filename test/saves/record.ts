// Records a save and its transcript for each game and preset that has none yet. It never rewrites
// one: they stand for the saves that users hold.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createGame, createRandom, playGame } from 'cardtable';
import { offerings } from '../../examples/common/catalogue.js';
import { GAMES, gameInProgress } from '../support/games.js';
import { transcriptOf } from './transcript.js';

async function recordGame(rules, bot, settings, maxMoves = Infinity) {
  const game = createGame(rules, settings);
  const start = game.position();
  // Random moves first, to reach the rules and the reshuffles that a sensible bot avoids.
  const random = createRandom(game.seed);
  while (game.turn !== null && game.moveCount < 120) {
    // Any seat that may move does, so that moves out of turn are recorded too.
    const seat = random.pick(
      [...Array(game.players).keys()].filter((any) => game.legalMoves(any).length > 0),
    );
    game.play(seat, random.pick(game.legalMoves(seat)));
  }
  await playGame(game, Array(game.players).fill(bot), { maxMoves });
  return { save: game.save(), start, end: game.position(), result: game.result };
}

async function writeOnce(name, make) {
  const file = new URL(name, import.meta.url);
  if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(await make())}\n`);
  return JSON.parse(readFileSync(file, 'utf8'));
}

for (const { id, rules, bot, presets, randomSettings, randomHouseRules } of GAMES) {
  const players = Math.min(3, rules.players.max);
  const starts = {
    ...Object.fromEntries(
      presets.map((preset) => [preset, { players, options: { preset }, seed: preset }]),
    ),
    'house-rules': randomSettings(1),
    ...(randomHouseRules &&
      Object.fromEntries(
        [1, 2, 3].map((seed) => [`more-house-rules-${seed}`, randomHouseRules(seed)]),
      )),
    'from-position': {
      players,
      seed: 2,
      position: gameInProgress(rules, { players, seed: 2 }, 12).position(),
    },
  };
  for (const [name, settings] of Object.entries(starts)) {
    const file = `${id}.${name}.v${rules.version ?? 1}.json`;
    const { save } = await writeOnce(file, () => recordGame(rules, bot, settings));
    await writeOnce(`transcripts/${file}`, () => transcriptOf(rules, save));
  }
}

// These stand for users' own games, whose saves must outlast every change to the kit.
for (const { rules, quickBot } of offerings.filter(({ rules }) => 'definition' in rules)) {
  const settings = { players: Math.min(4, rules.players.max), seed: 'kit' };
  await writeOnce(`kit/${rules.id}.json`, () => recordGame(rules, quickBot, settings, 200));
}
