import { readFileSync, readdirSync } from 'node:fs';
import { createGame, playGame } from 'cardtable';
import { catalogue } from 'cardtable/games';
import { learnedBot } from 'cardtable/learn';
import { models } from 'cardtable/models';
import { expect, it } from 'vitest';

it('has a loader in src/models/index.ts for each file in models, and no other', () => {
  const files = Object.keys(models).map((id) => `${id}.json`);
  expect(files.sort()).toEqual(readdirSync('models').sort());
});

it('has no model for an id that every object has as a key', () => {
  expect([models.constructor, models.toString]).toEqual([undefined, undefined]);
});

it.each(Object.keys(models))('loads a model that plays the rules of %s as they are', async (id) => {
  const rules = catalogue.find((game) => game.id === id);
  const model = await models[id]();
  const stored = readFileSync(`models/${id}.json`, 'utf8').trim();
  expect(JSON.stringify(model) === stored, 'is its file, on one line').toBe(true);
  const game = createGame(rules, { players: rules.players.min, seed: 'friday' });
  expect([model.game, model.version]).toEqual([id, rules.version ?? 1]);
  await playGame(game, Array(game.players).fill(learnedBot(rules, model)), { maxMoves: 10 });
  expect(game.result !== null || game.moveCount === 10).toBe(true);
});
