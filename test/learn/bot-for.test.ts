import { createGame, createRandom, playGame, randomBot, searchBot } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { hearts, scopa } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { botFor, learnedBot } from 'cardtable/learn';
import { models } from 'cardtable/models';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { lazyBot } from '../../src/learn/levels/lazy-bot.js';
import { refusal } from '../support/helpers.js';

const model = await models.hearts();
const notLoaded = new Error('No network.');

async function movesOf(bot, rules = hearts, maxMoves = 12) {
  const game = createGame(rules, { players: rules.players.min, seed: 'friday' });
  await playGame(game, Array(game.players).fill(bot), { maxMoves });
  return game.moves;
}

function firstInput(rules = hearts) {
  const game = createGame(rules, { seed: 'friday' });
  const seat = game.turn;
  const [view, legalMoves, events] = [game.view(seat), game.legalMoves(seat), game.events(seat)];
  return { seat, view, legalMoves, events, options: game.options, random: createRandom(1) };
}

/** With a step of 0, a search goes by its iterations alone. */
function setClock(step) {
  const clock = { now: 0 };
  const { now } = performance;
  performance.now = () => (clock.now += step);
  onTestFinished(() => void (performance.now = now));
  return clock;
}

const quietConsole = () => vi.spyOn(console, 'error').mockImplementation(() => {});

describe('with no model', () => {
  it('plays the quick move at easy, even if the game has a bot', async () => {
    const bot = botFor({ rules: hearts, bot: randomBot }, 'easy');
    expect(await movesOf(bot)).toEqual(await movesOf(quickBot(hearts)));
  });

  it("is the game's bot at normal, which is the default", () => {
    expect(botFor({ rules: cleaver, bot: cleaverBot, model: undefined })).toBe(cleaverBot);
  });

  it.each([
    ['normal', cleaver, 100],
    ['strong', { rules: cleaver, bot: randomBot }, 3000],
  ])('searches at %s', async (level, game, iterations) => {
    setClock(0);
    const [own, searching] = [firstInput(cleaver), firstInput(cleaver)];
    expect(await botFor(game, level)(own)).toEqual(searchBot(cleaver, { iterations })(searching));
    expect(own.random.int(1e9)).toBe(searching.random.int(1e9));
  });

  it('has only chance and its own bot for a game that cannot be searched', () => {
    const rules = { ...cleaver, sample: undefined };
    const at = (game) => ['easy', 'normal', 'strong'].map((level) => botFor(game, level));
    expect(at(rules)).toEqual([randomBot, randomBot, randomBot]);
    expect(at({ rules, bot: cleaverBot })).toEqual([randomBot, cleaverBot, cleaverBot]);
  });
});

describe('with a model', () => {
  describe.each(['easy', 'normal'])('at %s', (level) => {
    it.each([
      ['an object', model],
      ['a module', { default: model }],
      ['a loader', models.hearts],
      ['a loader of a module', () => import('cardtable/models/hearts')],
    ])('plays as learnedBot, given %s', async (_, given) => {
      const bot = botFor({ rules: hearts, bot: randomBot, model: given }, level);
      expect(await movesOf(bot)).toEqual(await movesOf(learnedBot(hearts, model, { level })));
    });
  });

  it('thinks as learnedBot does in 0.7 seconds at strong', async () => {
    const clock = setClock(10);
    async function thought(bot) {
      const input = firstInput();
      clock.now = 0;
      return [await bot(input), clock.now];
    }
    const direct = learnedBot(hearts, model, { level: 'strong', milliseconds: 700 });
    const bot = botFor({ rules: hearts, model: models.hearts }, 'strong');
    expect(await thought(bot)).toEqual(await thought(direct));
  });

  it('stops thinking when its answer is no longer wanted', async () => {
    const bot = botFor({ rules: hearts, model: models.hearts }, 'strong');
    await expect(bot(firstInput(), AbortSignal.abort('gone'))).rejects.toBe('gone');
  });

  it('loads it once, on first need, and then answers at once', async () => {
    const load = vi.fn(models.hearts);
    const bot = botFor({ rules: hearts, model: load });
    expect(load).not.toHaveBeenCalled();
    const [move] = await Promise.all([bot(firstInput()), bot(firstInput())]);
    expect([bot(firstInput()), load.mock.calls.length]).toEqual([move, 1]);
  });

  it.each([
    ['rejects', () => Promise.reject(notLoaded), notLoaded],
    ['throws', () => JSON.parse('{'), { name: 'SyntaxError' }],
    ['gives nothing', async () => undefined, { code: 'invalid-model' }],
    ['gives a damaged one', async () => ({ ...model, checksum: 1 }), { code: 'invalid-model' }],
  ])('plays as with none if its loader %s, and tells the cause once', async (_, load, cause) => {
    const { mock } = quietConsole();
    const bot = botFor({ rules: hearts, bot: randomBot, model: load });
    expect(await movesOf(bot)).toEqual(await movesOf(randomBot));
    expect(mock.calls).toMatchObject([[cause]]);
  });
});

it.each([
  [[hearts, 'hard'], 'invalid-options', /^level must be .*strong/],
  [[undefined], 'invalid-options', /^rules must have an id/],
  [[{ rules: hearts, modle: model }], 'invalid-options', /^game\.modle .*model/],
  [[{ rules: hearts, model: 'hearts.json' }], 'invalid-options', /^game\.model must be a model/],
  [[{ rules: hearts, bot: 'quick' }], 'invalid-options', /^game\.bot must be a function/],
  [[{ rules: cleaver, model: models.hearts }], 'invalid-options', /defineGame/],
  [[{ rules: scopa, model }], 'invalid-model', /for the game "hearts"/],
])('refuses bad input at once: %#', (given, code, cause) => {
  expect(refusal(() => botFor(...given))).toMatchObject({
    code,
    message: expect.stringMatching(cause),
  });
});

describe('a bot that is being loaded', () => {
  const saying = (move) => Object.assign(() => move, { outOfTurn: () => `${move} out of turn` });

  it('is asked out of turn as the loaded one is', async () => {
    const outOfTurn = (loaded) => lazyBot(async () => loaded, saying('fallback')).outOfTurn({});
    expect(await outOfTurn(saying('loaded'))).toBe('loaded out of turn');
    expect(await outOfTurn(randomBot)).toBeUndefined();
  });

  it('lets the fallback play once its patience is over, until the load ends', async () => {
    let finish;
    const loading = new Promise((resolve) => (finish = resolve));
    const bot = lazyBot(() => loading, saying('fallback'), 1);
    expect([await bot({}), bot({})]).toEqual(['fallback', 'fallback']);
    finish(saying('loaded'));
    await loading;
    expect(bot({})).toBe('loaded');
  });
});
