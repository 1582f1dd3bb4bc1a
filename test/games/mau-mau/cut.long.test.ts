import { createGame } from 'cardtable';
import { mauMau } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { expectMean, times } from '../../support/helpers.js';
import { handSizes } from './table.js';

const isSpecial = (code) => '78JQA'.includes(code[0]);

describe('the cut, against arithmetic', () => {
  const games = times(6000, (seed) => createGame(mauMau, { players: 4, seed }));
  const eventsOf = (game, kind) =>
    game.events(3).filter((event) => (event.cause ?? event.type) === kind);
  /** The chance that the next k cards are all special. */
  const run = (k) => times(k, (i) => (20 - i) / (52 - i)).reduce((a, b) => a * b, 1);
  const chanceOf = (gifts) => (run(gifts) - run(gifts + 1)) / (1 - run(4));

  it.each([
    [0, 0.627],
    [1, 0.246],
    [2, 0.093],
    [3, 0.034],
  ])('gives %i gifts with chance %d', (gifts, documented) => {
    expect(chanceOf(gifts)).toBeCloseTo(documented, 3);
    expectMean(
      games.map((game) => Number(eventsOf(game, 'gift').length === gifts)),
      chanceOf(gifts),
    );
  });

  it('starts again on a fourth special card, and shows none of that deal', () => {
    const restarted = games.map((game) => eventsOf(game, 'redeal').length > 0);
    expectMean(restarted.map(Number), run(4));
    const events = games[restarted.indexOf(true)].events(3);
    expect(events.slice(0, 5).map((event) => event.type)).toEqual([
      'shuffle',
      'cut',
      'redeal',
      'shuffle',
      'cut',
    ]);
  });

  it('favours the cutter, and gives the first seat the ordinary card that ended the gifts', () => {
    const average = (value) =>
      [0, 1, 2, 3].reduce(
        (sum, gifts) => sum + chanceOf(gifts) * value(gifts, (20 - gifts) / (51 - gifts)),
        0,
      );
    const theory = [
      (_, p) => 6 * p,
      (_, p) => 5 * p,
      (_, p) => 6 * p,
      (gifts, p) => gifts + (6 - gifts) * p,
    ].map(average);
    expect(theory.map((value) => value.toFixed(2))).toEqual(['2.31', '1.93', '2.31', '2.65']);
    theory.forEach((expected, seat) =>
      expectMean(
        games.map((game) => game.position().hands[seat].filter(isSpecial).length),
        expected,
      ),
    );
  });

  it('counts gifts towards the hand, and shows them to the cutter alone', () => {
    const game = games.find((candidate) => eventsOf(candidate, 'gift').length === 3);
    expect(handSizes(game)).toEqual([6, 6, 6, 6]);
    expect(
      eventsOf(game, 'gift').every(({ to, cards }) => to.seat === 3 && isSpecial(cards[0])),
    ).toBe(true);
    expect(game.events(0).find((event) => event.cause === 'gift').cards).toEqual(['??']);
  });
});
