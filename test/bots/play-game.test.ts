import { createGame, createRandom, loadGame, playGame, randomBot } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { expect, it, vi } from 'vitest';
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

it("lets a timer's signal fire while bots answer at once", async () => {
  const signal = AbortSignal.timeout(1);
  const playing = playGame(newGame({ ...highCard, apply() {} }), [randomBot, randomBot], {
    signal,
    maxMoves: 2_000_000,
  });
  await expect(playing).rejects.toMatchObject({ name: 'TimeoutError' });
});

it('lets it fire over many short games too', async () => {
  const signal = AbortSignal.timeout(1);
  const playMany = async () => {
    for (let i = 0; i < 500_000; i++) await playGame(newGame(), [randomBot, randomBot], { signal });
  };
  await expect(playMany()).rejects.toMatchObject({ name: 'TimeoutError' });
});

it('waits for no timer if it has no signal', async () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  await playGame(newGame(idiot), BOTS);
  expect(timers).not.toHaveBeenCalled();
});

it('goes on when somebody else moves for the person that it awaits', async () => {
  const game = newGame();
  let giveUp;
  const playing = playGame(game, [() => new Promise((_, reject) => (giveUp = reject)), randomBot]);
  game.play(0, { type: 'keep' });
  expect([await playing, game.moveCount]).toEqual([game.result, 2]);
  // The late failure of a prompt that nobody waits for must not end the process.
  giveUp(new Error('too late'));
});

it('asks again after an undo, but not while only other seats move', async () => {
  const game = createGame(idiot, { players: 3, seed: 1 });
  const controller = new AbortController();
  const person = vi.fn(() => new Promise(() => {}));
  const playing = playGame(game, [person, randomBot, randomBot], { signal: controller.signal });
  game.play(2, game.legalMoves(2)[0]);
  await new Promise((resolve) => setTimeout(resolve));
  expect(person).toHaveBeenCalledTimes(1);
  game.undo();
  await vi.waitFor(() => expect(person).toHaveBeenCalledTimes(2));
  controller.abort(new Error('enough'));
  await expect(playing).rejects.toThrow('enough');
});

it('rejects for an illegal answer or a missing bot', async () => {
  await expect(playGame(newGame(), [() => 'junk', randomBot])).rejects.toMatchObject({
    code: 'illegal-move',
  });
  await expect(playGame(newGame(), [randomBot])).rejects.toMatchObject({ code: 'invalid-options' });
});
