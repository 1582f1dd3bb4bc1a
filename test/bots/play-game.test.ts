import { createGame, createRandom, loadGame, playGame, randomBot } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { expect, it } from 'vitest';
import { highCard } from '../support/high-card.js';

const newGame = (rules = highCard) => createGame(rules, { players: 2, seed: 'bots' });
const BOTS = [randomBot, async (input) => randomBot(input)];

it('plays to the end, and reports each move', async () => {
  const [game, heard] = [newGame(idiot), []];
  const result = await playGame(game, BOTS, { onMove: (record) => heard.push(record) });
  expect([result, game.turn, heard]).toEqual([game.result, null, game.save().moves]);
});

it('stops at maxMoves, and a loaded game goes on as it would have', async () => {
  const [whole, part] = [newGame(idiot), newGame(idiot)];
  await playGame(whole, BOTS);
  expect([await playGame(part, BOTS, { maxMoves: 9 }), part.moveCount]).toEqual([null, 9]);
  const loaded = loadGame(idiot, part.save());
  await playGame(loaded, BOTS);
  expect(loaded.save()).toEqual(whole.save());
});

it('tells a bot only its own things, with a stream that is not the deal’s', async () => {
  const inputs = [];
  const spy = (input) => (inputs.push(input), input.legalMoves[0]);
  await playGame(newGame(), [spy, spy]);
  expect(Object.keys(inputs[0])).toEqual(['seat', 'view', 'legalMoves', 'random']);
  expect(Object.values(inputs[0].random).every((member) => typeof member === 'function')).toBe(
    true,
  );
  const streams = [...inputs.map((input) => input.random), createRandom('bots')];
  expect(new Set(streams.map((random) => random.next())).size).toBe(3);
});

it('drops an answer if the game changed meanwhile', async () => {
  const game = newGame();
  const overtaken = async () => (game.play(0, { type: 'keep' }), { type: 'swap' });
  await playGame(game, [overtaken, () => ({ type: 'keep' })]);
  expect(game.save().moves.map(({ move }) => move.type)).toEqual(['keep', 'keep']);
});

it('stops on a signal, even while a bot never answers', async () => {
  const controller = new AbortController();
  const playing = playGame(newGame(), [() => new Promise(() => {}), randomBot], {
    signal: controller.signal,
  });
  controller.abort(new Error('enough'));
  await expect(playing).rejects.toThrow('enough');
});

it('rejects for an illegal answer or a missing bot', async () => {
  await expect(playGame(newGame(), [() => 'junk', randomBot])).rejects.toMatchObject({
    code: 'illegal-move',
  });
  await expect(playGame(newGame(), [randomBot])).rejects.toMatchObject({ code: 'invalid-options' });
});
