import { createGame, loadGame } from 'cardtable';
import { expect, it } from 'vitest';
import { after, refusal } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const SWAP = { type: 'swap' };
const played = () => after(createGame(highCard, { players: 3, seed: 0 }), SWAP, SWAP);

it('holds the start and the moves', () => {
  expect(played().save()).toStrictEqual({
    format: 1,
    game: 'high-card',
    rulesVersion: 1,
    players: 3,
    options: {},
    seed: 0,
    moves: [
      { seat: 0, move: SWAP },
      { seat: 1, move: SWAP },
    ],
  });
});

it.each([
  ['an object', (save) => save],
  ['text', (save) => JSON.stringify(save)],
  [
    'indented text with CRLF and a byte-order mark',
    (save) => `\ufeff${JSON.stringify(save, null, '\t')}\n`.replaceAll('\n', '\r\n'),
  ],
])('loads from %s, and goes on as it would have', (_, keep) => {
  const loaded = loadGame(highCard, keep(played().save()));
  expect(after(loaded, SWAP).result).toEqual(after(played(), SWAP).result);
});

it.each([
  [{ format: 2, novelty: 1 }, 'save.format is 2, which is too new'],
  [{ format: 0 }, 'save.format'],
  [{ rulesVersion: 2 }, 'save.rulesVersion is 2, which is too new'],
  [{ game: 'idiot' }, 'is of "idiot"'],
  [{ seed: undefined }, 'save.seed is missing'],
  [{ options: undefined }, 'save.options is missing'],
  [{ players: 9 }, 'players'],
  [{ note: '' }, 'save.note'],
  [{ moves: {} }, 'save.moves'],
  [
    {
      moves: [
        { seat: 0, move: SWAP },
        { seat: 0, move: SWAP },
      ],
    },
    'save.moves[1]',
  ],
  [{ moves: [null] }, 'save.moves[0]'],
])('refuses a save altered by %j', (change, cause) => {
  const error = refusal(() => loadGame(highCard, { ...played().save(), ...change }));
  expect(error).toMatchObject({ code: 'invalid-save', message: expect.stringContaining(cause) });
});

it('refuses a save cut off at any length', () => {
  const text = JSON.stringify(played().save());
  for (let length = 0; length < text.length; length++) {
    expect(refusal(() => loadGame(highCard, text.slice(0, length))).message).toContain('cut off');
  }
});

it('plays an old save by its old rules, and keeps it on them', () => {
  const revised = {
    ...highCard,
    version: 2,
    setup: (context) => ({ ...highCard.setup(context), turn: context.rulesVersion === 1 ? 0 : 1 }),
  };
  expect(loadGame(revised, played().save()).save()).toEqual(played().save());
  expect(createGame(revised, { players: 3 }).turn).toBe(1);
});
