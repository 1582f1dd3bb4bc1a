import { createGame, playGame } from 'cardtable';
import { goFish } from 'cardtable/games';
import { idiot } from 'cardtable/idiot';
import { defineGame, shared } from 'cardtable/kit';
import { learnedBot } from 'cardtable/learn';
import { trainBot } from 'cardtable/train';
import { describe, expect, it, vi } from 'vitest';
import { inputFor, refusal } from '../support/helpers.js';
import { nim, overOrUnder } from './toy-games.js';

const { model } = await trainBot(nim, { rounds: 1, seed: 1 });
const flipped = (text, at) =>
  text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1);

describe('a model', () => {
  it.each([
    ['that is missing', undefined, 'model must be an object, not undefined.'],
    ['that is still text', JSON.stringify(model), /^model must be an object/],
    ['that is a module', { default: model }, 'model is a module: pass its default export.'],
    ['that is something else', { game: 'nim' }, /^model.format must be a number/],
    ['of a later format', { ...model, format: 2 }, /format 2, which needs a later cardtable/],
    ['for another game', { ...model, game: 'go' }, 'model is for the game "go", not "nim".'],
    ['that is too large', { ...model, weights: 'A'.repeat(300_001) }, /larger than 300 kB/],
    ['with one weight changed', { ...model, weights: flipped(model.weights, 999) }, /is damaged/],
    ['that is cut short', { ...model, weights: model.weights.slice(0, -92) }, /is damaged/],
    ['with another scale', { ...model, scale: 2 * model.scale }, /is damaged/],
    ['with no paths', { ...model, seats: 3 }, /model.seats must be a list/],
  ])('%s is refused', (_, given, message) => {
    const error = refusal(() => learnedBot(nim, given));
    expect(error.code).toBe('invalid-model');
    expect(error.message).toMatch(message);
  });

  it('that one game has loaded is still refused for another', () => {
    learnedBot(nim, model);
    expect(refusal(() => learnedBot(overOrUnder, model)).code).toBe('invalid-model');
  });

  it('may be reformatted, with its fields in any order', () => {
    const reversed = Object.fromEntries(Object.entries(model).reverse());
    const input = () => inputFor(createGame(nim, { seed: 1 }));
    expect(learnedBot(nim, JSON.parse(JSON.stringify(reversed, null, 4)))(input())).toEqual(
      learnedBot(nim, model)(input()),
    );
  });

  it('plays legal moves in a game whose rules, zones and players have all changed', async () => {
    const rules = defineGame({ ...goFish.definition, id: 'nim', version: 9 });
    const bots = ['easy', 'normal', 'strong'].map((level) =>
      learnedBot(rules, model, { level, iterations: 4 }),
    );
    expect(await playGame(createGame(rules, { players: 3, seed: 1 }), bots)).not.toBeNull();
  });

  it('plays where WebAssembly is forbidden', () => {
    const input = () => inputFor(createGame(nim, { seed: 1 }));
    const usual = learnedBot(nim, model)(input());
    const instance = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function () {
      throw new WebAssembly.CompileError('Refused by the content security policy.');
    });
    expect(learnedBot(nim, { ...model })(input())).toEqual(usual);
    expect(instance).toHaveBeenCalled();
  });
});

it.each([
  [idiot, {}, /must come from defineGame/],
  [nim, { level: 'hard' }, 'level must be "easy", "normal" or "strong", not "hard".'],
  [nim, { iterations: 0 }, /iterations must be a whole number/],
  [nim, { milliseconds: -1 }, /milliseconds must be a number above 0/],
  [nim, { lever: 'easy' }, /lever is not a known key.*level/],
])('refuses wrong input: %#', (rules, settings, message) => {
  const error = refusal(() => learnedBot(rules, model, settings));
  expect(error.code).toBe('invalid-options');
  expect(error.message).toMatch(message);
});

it('stops thinking at the strong level when its signal is aborted', async () => {
  const coin = defineGame({
    id: 'nim',
    players: 1,
    zones: { stock: shared('nobody') },
    setup() {},
    moves: (move) => ({ call: move.choose('side', [0, 1]).do((t) => t.end([0])) }),
  });
  const bot = learnedBot(coin, model, { level: 'strong', milliseconds: 60_000 });
  const controller = new AbortController();
  const answer = bot(inputFor(createGame(coin)), controller.signal);
  controller.abort('enough');
  await expect(answer).rejects.toBe('enough');
});
