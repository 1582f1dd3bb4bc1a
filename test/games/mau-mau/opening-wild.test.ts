import { Card, createGame, createRandom, loadGame } from 'cardtable';
import { mauMau, mauMauBot, mauMauMatch, mauMauWords } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { mauMauLook } from '../../../src/games/mau-mau/look.js';
import { after, inputFor, judge, times } from '../../support/helpers.js';
import { OPENING_WILDS } from './settings.js';
import { sceneOf } from '../../support/scenes.js';
import { DRAW, PASS, play, table } from './table.js';

const playable = (game) => [
  ...new Set(game.legalMoves(game.turn).flatMap(({ card }) => card ?? [])),
];
function signsOf(game) {
  const { signs, suit } = mauMauLook.draw(sceneOf(game), mauMauWords);
  return suit ? [...signs, suit.name] : signs;
}
const storyOf = (game) => mauMauWords.story(game.events(null), sceneOf(game));
const wishesIn = (game) => game.events(null).filter(({ type }) => type === 'wish');

/** The first seeded deal whose position passes the test. */
function dealWhere(test, options, rules = mauMau) {
  for (let seed = 0; ; seed++) {
    const game = createGame(rules, {
      players: 3,
      seed,
      options: { shuffle: 'fisher-yates', ...options },
    });
    if (test(game.position())) return game;
  }
}
const opensWithJack = ({ pile }) => pile[0].startsWith('J');
const bottomSuit = ({ stock }) => Card.of(stock[0]).suit;

describe('on J♥ over a bottom 4♣', () => {
  const opened = (options, rest) =>
    table({ hands: ['9H 9S JC', '2D 3S'], pile: 'JH', stock: '4C 5D 6D KS', ...rest }, options);

  it.each([
    [undefined, null, ['9H'], 'Follow with ♥ hearts'],
    ['own-suit', null, ['9H'], 'Follow with ♥ hearts'],
    ['any-suit', null, ['9H', '9S'], 'Any suit may follow'],
    ['bottom-card', 'clubs', [], '♣ clubs'],
    // A position gives its own wish, or none.
    ['bottom-card', null, ['9H'], 'Follow with ♥ hearts'],
    ['any-suit', 'spades', ['9S'], '♠ spades'],
  ])('%s with the wish %s allows %j, and the table says so', (openingWild, wish, cards, sign) => {
    const game = opened({ openingWild }, { wish });
    expect([playable(game), game.position().wish, signsOf(game)]).toEqual([cards, wish, [sign]]);
    expect(judge(game, DRAW)).toBe('ok');
  });

  it.each(OPENING_WILDS)('%s takes a wild card only under wildOnWild', (openingWild) => {
    const verdict = (wildOnWild) =>
      judge(opened({ openingWild, wildOnWild }), play('JC', { suit: 'clubs' }));
    expect([verdict(false), verdict(true)]).toEqual(['wild-on-wild', 'ok']);
  });

  it('own-suit takes the rank too, where that is not wild', () => {
    const game = opened({ effects: { JH: 'wild' } });
    expect([playable(game), signsOf(game)]).toEqual([
      ['9H', 'JC'],
      ['Follow with ♥ hearts or a jack'],
    ]);
  });

  it('any-suit holds through draws and passes, until a card is played', () => {
    const game = after(opened({ openingWild: 'any-suit' }), DRAW, PASS);
    expect(playable(game)).toEqual(['2D', '3S']);
    after(game, play('2D'));
    expect([playable(game), signsOf(game)]).toEqual([['JC'], []]);
  });

  it('any-suit stops a draw at the first card that is not wild, and forbids one that must be forced', () => {
    const game = opened({ openingWild: 'any-suit', drawUntilFit: true }, { stock: '4C 5D JS' });
    expect(after(game, DRAW).position()).toMatchObject({ stock: ['4C'], drawn: '5D' });
    expect(
      judge(
        opened({ openingWild: 'any-suit', voluntaryDraw: false }, { hands: ['9S', '2D'] }),
        DRAW,
      ),
    ).toBe('must-play');
  });

  it('the bot plays any suit when it may', () => {
    const move = (openingWild) =>
      mauMauBot(inputFor(opened({ openingWild }, { hands: ['9S 4S 2S', '2D'] }))).type;
    expect([move('own-suit'), move('any-suit')]).toEqual(['draw', 'play']);
  });
});

describe.each([mauMau, mauMauMatch])('a deal of $id', (rules) => {
  it.each([
    { openingCard: 'plain' },
    { openingCard: 'as-played' },
    // A redraw gives a wild card only if every card is special.
    {
      openingCard: 'redraw',
      cutGifts: 0,
      packSize: 32,
      effects: Object.fromEntries('7 8 9 10 J Q K A'.split(' ').map((rank) => [rank, 'wild'])),
    },
  ])('takes the wish from the bottom card under $openingCard, and changes nothing else', (some) => {
    const deal = (openingWild) =>
      dealWhere(opensWithJack, { ...some, dealer: 1, openingWild }, rules);
    const [own, any, bottom] = OPENING_WILDS.map(deal);
    const suit = bottomSuit(own.position());
    expect([own.position().wish, any.position(), any.events(0)]).toEqual([
      null,
      own.position(),
      own.events(0),
    ]);
    expect(bottom.position()).toEqual({ ...own.position(), wish: suit });
    expect(bottom.events(0).slice(0, -1)).toEqual(own.events(0));
    expect(bottom.events(0).slice(-2)).toMatchObject([
      { cause: 'open' },
      { type: 'wish', seat: 1, suit },
    ]);
    expect(bottom.view(0).stock[0]).toBe('??');
    expect(after(bottom, DRAW, PASS, DRAW, PASS).position().wish).toBe(suit);
  });

  it('has no wish after any other opening card', () => {
    const game = dealWhere(
      (position) => !opensWithJack(position),
      { openingWild: 'bottom-card' },
      rules,
    );
    expect([game.position().wish, wishesIn(game)]).toEqual([null, []]);
  });

  it('has options of 0.2.0 alone, unless the later ones are given', () => {
    const later = { openingWild: 'own-suit', forPlaces: false };
    expect(rules.options.defaults).toMatchObject(later);
    for (const preset of Object.keys(rules.options.presets)) {
      const game = createGame(rules, { players: 3, options: { preset } });
      const all = [
        game.options,
        game.view(0).options,
        game.save().options,
        loadGame(rules, game.save()).options,
      ];
      expect(all.flatMap(Object.keys).filter((key) => key in later)).toEqual([]);
    }
    const given = createGame(rules, { players: 3, options: later });
    expect(loadGame(rules, given.save()).options).toMatchObject(later);
  });
});

describe('the words', () => {
  it('say what may follow, and not that the dealer wished', () => {
    const isHeartsOverClubs = (position) =>
      position.pile[0] === 'JH' && bottomSuit(position) === 'clubs';
    const stories = OPENING_WILDS.map((openingWild) =>
      storyOf(dealWhere(isHeartsOverClubs, { openingWild, cutGifts: 0 })),
    );
    expect(stories).toEqual([
      ['The pile opened with J♥.'],
      ['The pile opened with J♥. Any suit may follow.'],
      ['The pile opened with J♥.', "The stock's bottom card made the wish ♣ clubs."],
    ]);
    const plain = dealWhere(({ pile }) => pile[0] === '9H', {
      openingWild: 'any-suit',
      cutGifts: 0,
    });
    expect(storyOf(plain)).toEqual(['The pile opened with 9♥.']);
  });

  it('have help on it, if any card is wild', () => {
    const help = (options) =>
      /If a wild card opens the pile, (.*?) follow it/.exec(
        mauMauWords.help(createGame(mauMau, { players: 2, options }).options),
      )?.[1];
    expect(OPENING_WILDS.map((openingWild) => help({ openingWild }))).toEqual([
      undefined,
      'any suit may',
      "the suit of the stock's bottom card must",
    ]);
    expect(help({ openingWild: 'any-suit', effects: {} })).toBeUndefined();
  });
});

describe('a sample', () => {
  function guesses(game, events = game.events(0)) {
    const random = createRandom(1);
    return times(40, () =>
      mauMau.toPosition(mauMau.sample(game.view(0), { seat: 0, random, events })),
    );
  }

  it('keeps a card of the wished suit at the bottom, until the stock is made anew', () => {
    const game = dealWhere(opensWithJack, { openingWild: 'bottom-card' });
    const { wish } = game.position();
    const positions = guesses(after(game, DRAW, PASS));
    expect(new Set(positions.map(bottomSuit))).toEqual(new Set([wish]));
    expect(new Set(positions.map(({ stock }) => stock[0])).size).toBeGreaterThan(3);
    for (const { stock, pile, hands } of positions)
      expect(new Set([stock, pile, hands].flat(2)).size).toBe(52);

    const recycle = {
      type: 'cards',
      cause: 'recycle',
      from: { zone: 'pile' },
      to: { zone: 'stock' },
      cards: [],
    };
    expect(new Set(guesses(game, [...game.events(0), recycle]).map(bottomSuit)).size).toBe(4);
  });

  it('holds nothing against a seat that drew when any suit fitted', () => {
    const holdsItsSuit = (openingWild) => {
      const game = after(dealWhere(opensWithJack, { openingWild }), DRAW, PASS);
      const suit = game.position().pile[0].at(-1);
      return guesses(game).some(({ hands }) =>
        hands[1].some((code) => code.endsWith(suit) && code[0] !== 'J'),
      );
    };
    expect([holdsItsSuit('own-suit'), holdsItsSuit('any-suit')]).toEqual([false, true]);
  });
});
