// The clock here is a count of the moves that search has made, so no test depends on the machine's speed.
import { asyncSearchBot, createGame, playGame, randomBot, searchBot } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { describe, expect, it, vi } from 'vitest';
import { hearts } from '../../examples/games/hearts.js';
import { GAMES, gameInProgress } from '../support/games.js';
import { inputFor, refusal } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

/** A game whose playouts never end, and in which each move takes a millisecond. */
function slowGame() {
  const clock = { now: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  const rules = {
    ...highCard,
    sample: () => ({ turn: 0 }),
    legalMoves: () => [1, 2, 3],
    apply: () => void clock.now++,
    result: () => null,
  };
  return { clock, rules, game: createGame(rules, { players: 2 }) };
}

describe.each([...GAMES, { id: 'hearts', rules: hearts }])('in $id', ({ rules }) => {
  it('gives the move that searchBot gives for the same iterations', async () => {
    // With this clock it pauses all the time, in the middle of playouts too.
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.2));
    for (const moves of [5, 8, 11]) {
      const game = gameInProgress(rules, { players: rules.players.min, seed: moves }, moves);
      const expected = searchBot(rules, { iterations: 40 })(inputFor(game));
      expect(await asyncSearchBot(rules, { iterations: 40 })(inputFor(game))).toEqual(expected);
      expect(
        await asyncSearchBot(rules, { iterations: 40, milliseconds: 1e9 })(inputFor(game)),
      ).toEqual(expected);
    }
  });
});

it('keeps to its time, and lets other tasks run every few milliseconds, even within one playout', async () => {
  const { clock, rules, game } = slowGame();
  const turns = [0];
  let isDone = false;
  const otherTask = () => isDone || (turns.push(clock.now), setImmediate(otherTask));
  otherTask();
  const move = await asyncSearchBot(rules, { milliseconds: 300 })(inputFor(game));
  isDone = true;
  const stretches = [...turns, clock.now].slice(1).map((time, index) => time - turns[index]);
  expect([[1, 2, 3].includes(move), clock.now, Math.max(...stretches) <= 10]).toEqual([
    true,
    300,
    true,
  ]);
});

it('reads the clock less often while moves take no time, and stops soon after they turn slow', async () => {
  const { clock, rules, game } = slowGame();
  let moves = 0;
  const apply = () => void (++moves > 1600 && clock.now++);
  const readings = vi.mocked(performance.now).mockClear().mock.calls;
  await asyncSearchBot({ ...rules, apply }, { milliseconds: 1 })(inputFor(game));
  expect(readings.length).toBeLessThan(200);
  expect(clock.now).toBeLessThanOrEqual(16);
});

it('stops when its signal is aborted', async () => {
  const { clock, rules, game } = slowGame();
  const controller = new AbortController();
  const thinking = asyncSearchBot(rules, { milliseconds: 1e6 })(inputFor(game), controller.signal);
  await vi.waitFor(() => expect(clock.now).toBeGreaterThan(0), { interval: 1 });
  const stoppedAt = clock.now;
  controller.abort(new Error('enough'));
  await expect(thinking).rejects.toThrow('enough');
  expect(clock.now).toBe(stoppedAt);
});

describe('playGame', () => {
  it.each(['a signal', 'a move by somebody else'])(
    "aborts a bot's signal after %s",
    async (cause) => {
      const [game, controller, signals] = [
        createGame(highCard, { players: 2 }),
        new AbortController(),
        [],
      ];
      const thinker = (input, signal) => (signals.push(signal), new Promise(() => {}));
      const playing = playGame(game, [thinker, randomBot], { signal: controller.signal }).catch(
        () => {},
      );
      expect(signals[0].aborted).toBe(false);
      if (cause === 'a signal') controller.abort();
      else game.play(0, { type: 'keep' });
      await playing;
      expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
    },
  );

  it('gives an input that can be posted to a worker, and no signal to a bot that has another use for that parameter', async () => {
    const heard = [];
    const bot = ({ random, ...rest }, depth = 3) => (
      heard.push([structuredClone(rest).seat, depth]),
      rest.legalMoves[0]
    );
    await playGame(createGame(idiot, { players: 2 }), [bot, bot], { maxMoves: 1 });
    expect(heard).toEqual([[0, 3]]);
  });
});

it.each([{ milliseconds: 0 }, { milliseconds: '5' }, { iterations: 1.5 }, { seconds: 1 }])(
  'refuses %j',
  (settings) => {
    expect(refusal(() => asyncSearchBot(idiot, settings))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(Object.keys(settings)[0]),
    });
  },
);
