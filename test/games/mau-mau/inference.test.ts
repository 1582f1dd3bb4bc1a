import { createGame, createRandom, playGame, searchBot } from 'cardtable';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { expect, it } from 'vitest';
import { times } from '../../support/helpers.js';

/** Seat 0 leads 9♥, and seat 1 draws and passes. */
function afterDraw(theirHand, stock = ['2C', '3C', '4D']) {
  const position = { stock, pile: ['5H'], hands: [['9H', '3H', '9S', 'KD'], theirHand] };
  const game = createGame(mauMau, { players: 2, position, seed: 'twins' });
  game.play(0, { type: 'play', card: '9H' });
  game.play(1, { type: 'draw' });
  game.play(1, { type: 'pass' });
  return game;
}

/** Seat 1's cards in 200 guesses by seat 0, with a stock large enough to hide every match. */
function guesses(game, events = game.events(0)) {
  const view = { ...game.view(0), stock: Array(30).fill('??') };
  const random = createRandom(1);
  return times(200, () => mauMau.sample(view, { seat: 0, random, events })).flatMap(
    (round) => mauMau.toPosition(round).hands[1],
  );
}

const matchesNineOfHearts = (code) => code !== 'JH' && /^9|H$/.test(code);

it('guesses no match in the hand of a seat that drew, but still a wild card', () => {
  const game = afterDraw(['2S', '6C', 'KC']);
  expect(guesses(game).filter(matchesNineOfHearts)).toEqual([]);
  expect(guesses(game)).toContain('JH');
  expect(guesses(game, []).some(matchesNineOfHearts)).toBe(true);
});

it('forgets that once the seat plays a card that it seemed to lack', () => {
  const game = afterDraw(['6H', '6C', 'KC']);
  game.play(0, { type: 'play', card: '3H' });
  game.play(1, { type: 'play', card: '6H' });
  expect(guesses(game).some(matchesNineOfHearts)).toBe(true);
});

it('does not hold it against cards that were drawn later', () => {
  const game = afterDraw(['2S', '6C', 'KC']);
  game.play(0, { type: 'play', card: '9S' });
  game.play(1, { type: 'draw' });
  game.play(1, { type: 'pass' });
  // Only the newest of five cards may be a heart, so no guess has two.
  const hands = guesses(game);
  const hearts = times(
    200,
    (n) => hands.slice(5 * n, 5 * n + 5).filter(matchesNineOfHearts).length,
  );
  expect(Math.max(...hearts)).toBe(1);
});

it('search moves the same in twin games with the same past, whether or not the draw was forced', async () => {
  const played = [];
  for (const twin of [
    afterDraw(['2S', '6C', 'KC']),
    afterDraw(['6H', '7H', '9D'], ['AS', '8S', '2H']),
  ]) {
    const search = searchBot(mauMau, { iterations: 60 });
    const spy = Object.assign((input) => (played.push(input.events), search(input)), {
      readsEvents: true,
    });
    await playGame(twin, [spy, mauMauBot], { maxMoves: 1 });
    played.push(twin.moves.at(-1));
  }
  expect(played[0].filter(({ cause }) => cause === 'draw')).toMatchObject([{ cards: ['??'] }]);
  expect(played.slice(2)).toEqual(played.slice(0, 2));
});

it.each([1, 2, 3])('keeps every sample true to the view through match %i', async (seed) => {
  const options = { limit: 40, drawUntilFit: seed === 2, jumpIn: seed === 3, stalemateAfter: 300 };
  const bot = (input) => {
    const sample = mauMauMatch.sample(input.view, input);
    expect(mauMauMatch.view(sample, input.seat)).toEqual(input.view);
    return mauMauBot(input);
  };
  bot.readsEvents = true;
  await playGame(createGame(mauMauMatch, { players: 3, seed, options }), [bot, bot, bot], {
    outOfTurn: true,
  });
});
