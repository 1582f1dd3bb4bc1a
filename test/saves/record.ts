// Records a save and its transcript for each game and preset that has none yet. It never rewrites
// one: they stand for the saves that users hold.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createGame, createRandom, playGame } from 'cardtable';
import { catalogue } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { trainBot } from 'cardtable/train';
import { KIT_GAMES } from '../examples/games/all.js';
import { GAMES, gameInProgress } from '../support/games.js';
import { MODEL_GAME, featureHashes, movesOf } from './model-moves.js';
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
    const moves = game.legalMoves(seat);
    const onward = moves.filter((move) => !rules.isLastResort?.(move));
    game.play(seat, random.pick(onward.length > 0 ? onward : moves));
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
for (const { rules } of KIT_GAMES) {
  const settings = { players: Math.min(4, rules.players.max), seed: 'kit' };
  await writeOnce(`kit/${rules.id}.json`, () => recordGame(rules, quickBot(rules), settings, 200));
}

/** Each switch the other way, and the last of each list of choices. */
function otherOptions({ options, definition }) {
  const chosen = Object.entries(options?.defaults ?? {}).flatMap(([name, usual]) => {
    const last = Object.keys(definition.display.options[name].choices ?? {}).at(-1);
    if (typeof usual === 'boolean') return [[name, !usual]];
    return last === undefined ? [] : [[name, isNaN(last) ? last : Number(last)]];
  });
  return Object.fromEntries(chosen);
}

for (const rules of catalogue.filter((rules) => 'definition' in rules)) {
  const starts = {
    usual: { players: rules.players.min, seed: 'usual' },
    'house-rules': { players: rules.players.max, seed: 'other', options: otherOptions(rules) },
  };
  for (const [name, settings] of Object.entries(starts)) {
    const file = `catalogue/${rules.id}.${name}.v${rules.version ?? 1}.json`;
    await writeOnce(file, () => recordGame(rules, quickBot(rules), settings, 100));
  }
}

await writeOnce('models/features.format-1.json', featureHashes);
await writeOnce('models/oh-hell.format-1.json', async () => {
  const { model } = await trainBot(MODEL_GAME, { rounds: 3000, seed: 'stored' });
  return { model, moves: await movesOf(model) };
});
