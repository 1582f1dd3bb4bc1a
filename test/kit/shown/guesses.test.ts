// What is shown of a game that has no display.
import { createHost, createRandom } from 'cardtable';
import { defineGame } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { auction } from '../../../examples/games/auction.js';
import { euchre } from '../../../examples/games/euchre.js';
import { spades } from '../../../examples/games/spades.js';
import { cardIn, shown, tableOf, toy } from './support.js';

// The examples may have a display, and these tests are about what is guessed.
const bare = ({ definition }) => defineGame({ ...definition, display: undefined });

describe('the winner of a round', () => {
  const teams = [
    [0, 2],
    [1, 3],
  ];
  it.each([
    [{ teams }, [9, 6, 0, 5], [1, 3]],
    [{ teamsFor: () => teams }, [9, 6, 0, 5], [1, 3]],
    [{ teams, best: 'lowest' }, [9, 0, 1, 11], [0, 2]],
    [{ teams }, [9, 5, 1, 5], []],
    [{}, [9, 6, 0, 5], [0]],
  ])('is the side with the best sum: %#', (changes, scores, winners) => {
    const moves = (move) => ({ stop: move.do((t) => t.end(scores)) });
    const table = tableOf(toy(undefined, { players: 4, moves, ...changes }), {});
    table.play({ type: 'stop' });
    expect(table.sheet().winners).toEqual(winners);
  });
});

it.each([
  ['Spades', spades, 2, 13],
  ['Euchre', euchre, 5, 5],
])('shows the table of %s as the last card of a round left it', (_, rules, seed, tricks) => {
  const { game, look, words, snapshot, sheet } = tableOf(bare(rules), { seed });
  const random = createRandom(seed);
  while (game.view(0).round === 0) game.play(game.turn, random.pick(game.legalMoves(game.turn)));
  const { view, totals } = sheet();
  const { seats, signs } = look.draw({ ...snapshot(), view, legalMoves: [], picked: [] }, words);
  const taken = seats.flatMap(({ notes }) => notes.filter((note) => note.startsWith('tricks: ')));
  expect(taken.reduce((sum, note) => sum + Number(note.slice(8)), 0)).toBe(tricks);
  expect(totals).toEqual(game.view(0).totals);
  expect(totals.some((total) => total !== 0)).toBe(true);
  seats.forEach(({ notes }, seat) => expect(notes).toContain(words.score(totals[seat])));
  expect(signs[0]).toBe('Round 1');
});

it.each([
  [{ type: 'allIn' }, 'Fox: all in.', 'You: all in.'],
  [{ type: 'giveUp' }, 'Fox gives up.', 'You give up.'],
  [{ type: 'take', bonus: 1 }, 'Fox takes: bonus 1.', 'You take: bonus 1.'],
  [{ type: 'take', lives: 1 }, 'Fox takes: lives 1.', 'You take: lives 1.'],
  [{ type: 'bid', tricks: 1 }, 'Fox bids 1 trick.', 'You bid 1 trick.'],
])('invents no word for %j', (made, ...expected) => {
  const [, choice] = Object.keys(made);
  const moves = (move) => ({
    [made.type]: (choice ? move.choose(choice, [1, 2]) : move).do(() => {}),
  });
  expect([1, 0].flatMap(shown(undefined, { moves }).play(made))).toEqual(expected);
});

it('keeps a growing list in the middle, and a list by seat at the seats', () => {
  const changes = {
    vars: { bids: [], lives: [] },
    setup: (t) => (t.vars.lives = t.seats.map(() => 3)),
    moves: (move) => ({ bid: move.do((t) => t.vars.bids.push(t.vars.bids.length + 5)) }),
  };
  const { play, draw } = tableOf(toy(undefined, changes), {});
  for (const sign of ['Bids: 5', 'Bids: 5, 6', 'Bids: 5, 6, 7']) {
    play({ type: 'bid' });
    expect(draw()).toMatchObject({
      signs: [sign],
      seats: [{ notes: ['lives: 3'] }, { notes: ['lives: 3'] }],
    });
  }
});

it.each([0, false, ''])('takes a click on a card whose field is %j', (level) => {
  const changes = {
    deck: () => [
      { code: 'low', level },
      { code: 'high', level: 1 },
    ],
    moves: (move) => ({ ask: move.choose('level', [level, 1]).do(() => {}) }),
  };
  const position = { zones: { hand: [['low', 'high'], []] } };
  const { draw } = tableOf(toy(undefined, changes), { position });
  expect(cardIn(draw(), 'low').click).toMatchObject({
    play: { type: 'ask', level },
    offered: true,
  });
});

describe('a default face', () => {
  it('has the number of a lot, whatever its length', () => {
    const { look, snapshot } = tableOf(bare(auction), { players: 2, options: { lots: 21 } });
    const corners = ['lot:4', 'lot:-3', 'lot:-12', 'lot:-21'].map(
      (code) => look.face(code, snapshot().view).corner,
    );
    expect(corners).toEqual(['4', '−3', '−12', '−21']);
  });

  it.each([
    [{ code: 'g0', colour: 'green', value: 0 }, '0', 'green'],
    [{ code: 'rs', color: 'red', kind: 'reverse' }, 'reverse', 'red'],
    [{ code: 'dragon' }, 'dragon', undefined],
  ])('of %j has no piece of a code, and its colour', (card, corner, color) => {
    const { look, snapshot } = tableOf(toy(undefined, { deck: () => [card] }), {});
    expect(look.face(card.code, snapshot().view)).toMatchObject({ corner, color });
  });
});

it('gives the help the options of a game with no server', () => {
  const help = ({ size }) => [['Each gets {size}.', { size }]];
  const { game, words } = tableOf(toy({ help }), { options: { preset: 'big' } });
  expect(words.help(createHost(game).connect(0).options)).toEqual(['Each gets 5.']);
});
