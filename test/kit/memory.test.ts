import { Card, createGame, createRandom } from 'cardtable';
import { defineGame } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { goFish } from '../../examples/games/go-fish.js';
import { codes, expectMean } from '../support/helpers.js';
import { ZONES, samplesOf, sandbox, zonesOf } from './sandbox.js';

const isHeart = (card) => card.suit === 'hearts';
const START = { stock: '2C 3C 4C 5C', open: 'AH KH', hand: ['2S 3S', '4S 5S', '6S 7S'] };
const table = (diagram = START, definition = {}) =>
  sandbox({ zones: zonesOf(diagram) }, definition);

/** The different things that `read` finds in the samples of seat 0. */
const possible = ({ rules, game }, read) =>
  [...new Set(samplesOf(rules, game, 0).map((zones) => `${read(zones)}`))].sort();

describe('a reader remembers', () => {
  it('a card that it saw go into a hand, though its view does not show it', () => {
    const box = table();
    box.run((t) => t.open.draw(1, t.hand(1)));
    expect([
      box.game.view(0).zones.hand[1],
      possible(box, ({ hand }) => hand[1].includes('KH')),
    ]).toEqual([['??', '??', '??'], ['true']]);
  });

  it('through draw, deal, moveAll and swap', () => {
    const box = table();
    box.run((t) => {
      t.open.moveAll(t.pile);
      t.pile.swap(t.stock);
      t.stock.deal(1, (seat) => t.hand(2 - seat));
      t.hand(1).moveAll(t.pile);
    });
    expect(
      possible(box, ({ hand, pile }) => [hand[2].includes('KH'), pile.slice(-3).includes('AH')]),
    ).toEqual(['true,true']);
  });

  it.each([
    ['draw', (t) => t.open.draw(2, t.stock.under), 'AH,KH'],
    ['move', (t) => t.open.move(['KH', 'AH'], t.stock.under), 'KH,AH'],
    ['moveAll', (t) => t.open.moveAll(t.stock.under), 'AH,KH'],
  ])('the cards that %s put under, until they are drawn', (_, action, bottom) => {
    const box = table();
    box.run(action);
    expect(possible(box, ({ stock }) => stock.slice(0, 2))).toEqual([bottom]);
    box.run((t) => (t.stock.draw(4, t.pile), t.stock.moveAll(t.hand(1))));
    expect(possible(box, ({ hand }) => hand[1].includes('AH') && hand[1].includes('KH'))).toEqual([
      'true',
    ]);
  });

  it('nothing from a zone that a message names', () => {
    const box = table();
    const { memory } = box.game.view(0);
    box.run((t) => (t.say(['{x}', { x: t.hand(1) }]), t.score(1, 1, ['{x}', { x: t.stock }])));
    expect(box.game.view(0).memory).toBe(memory);
  });

  it('the cards of a seat that is out, and does not deal them to others', () => {
    const box = table();
    box.run((t) => (t.open.draw(1, t.hand(1)), t.sitOut(1), t.eliminate(2)));
    expect(possible(box, ({ hand }) => [hand[1].includes('KH'), hand[2].length])).toEqual([
      'true,2',
    ]);
  });

  it('which cards a shuffled zone has, but not their order', () => {
    const box = table();
    box.run((t) => (t.open.moveAll(t.stock), t.stock.shuffle()));
    expect(possible(box, ({ stock }) => stock.indexOf('AH'))).toEqual([
      '0',
      '1',
      '2',
      '3',
      '4',
      '5',
    ]);
    box.run((t) => t.stock.draw(1, t.hand(1)));
    expect(possible(box, ({ hand }) => [hand[1].includes('AH'), hand[2].includes('AH')])).toEqual([
      'false,false',
      'true,false',
    ]);
  });

  it('that a known card is in the hand or under the discard, after a face-down choice', () => {
    const box = table();
    box.run((t) => (t.open.draw(1, t.hand(1)), t.hand(1).move('4S', t.pile)));
    expect(
      possible(box, ({ hand, pile }) => [hand[1].includes('KH'), pile.includes('KH')]),
    ).toEqual(['false,true', 'true,false']);
  });

  it('a look, which only its seats get', () => {
    const box = table();
    box.run((t) => (t.stock.show(t.stock.top, [0]), t.hand(1).show('4S', [2])));
    expect(possible(box, ({ stock }) => stock.at(-1))).toEqual(['5C']);
    expect(possible(box, ({ hand }) => hand[1].includes('4S'))).toEqual(['false', 'true']);
    const shown = (seat) =>
      box.game.events(seat).flatMap((event) => (event.type === 'show' ? event.cards : []));
    expect([0, 1, 2, null].map(shown)).toEqual([
      ['5C', '??'],
      ['??', '4S'],
      ['??', '4S'],
      ['??', '??'],
    ]);
  });

  it('a twin that went into the stock, whatever becomes of the other', () => {
    const box = table(
      { open: 'AH', hand: ['2S', 'AH 4S', '6S'], stock: '2C' },
      { deck: () => codes('AH AH 2S 4S 6S 2C').map(Card.of) },
    );
    box.run((t) => (t.open.moveAll(t.stock), t.stock.shuffle(), t.hand(1).move('AH', t.open)));
    expect(possible(box, ({ stock }) => stock.includes('AH'))).toEqual(['true']);
  });
});

describe('lacks', () => {
  const heartsIn =
    (seat) =>
    ({ hand }) =>
      hand[seat].filter((code) => code.endsWith('H')).length;

  it('holds for the cards that were there, and not for those drawn since', () => {
    const box = table();
    box.run((t) => t.hand(1).lacks(isHeart));
    expect(possible(box, heartsIn(1))).toEqual(['0']);
    box.run((t) => t.stock.draw(1, t.hand(1)));
    expect(possible(box, heartsIn(1))).toEqual(['0', '1']);
    // The spade may have been one of the old cards, so the new one may still be a heart.
    box.run((t) => t.hand(1).move('4S', t.open));
    expect(possible(box, heartsIn(1))).toEqual(['0', '1']);
  });

  it.each([
    ['a face-down discard', (t) => t.hand(1).move('4S', t.pile)],
    ['a random card taken', (t) => t.hand(1).draw(1, t.pile)],
    ['a shuffle', (t) => t.hand(1).shuffle()],
    ['the hand being laid down and shuffled', (t) => (t.hand(1).moveAll(t.pile), t.pile.shuffle())],
  ])('allows no more hearts than were drawn since, after %s', (_, action) => {
    const box = table({ stock: '2C', hand: ['', '4S 5S 6S 7S 8S', ''] });
    box.run((t) => (t.hand(1).lacks(isHeart), t.stock.draw(1, t.hand(1)), action(t)));
    const heartsAmongThem = ({ hand, pile }) =>
      [...hand[1], ...pile].filter((code) => code.endsWith('H')).length;
    expect(possible(box, heartsAmongThem)).toEqual(['0', '1']);
  });

  it('leaves every deal that fits about as likely as any other', () => {
    // Seat 1 has no heart and seat 2 no spade. Of the 3 deals of A♥ A♠ A♣ that fit, 2 give seat 1 the spade.
    const box = table(
      { stock: 'AC', hand: ['', 'AS', 'AH'] },
      { deck: () => codes('AH AS AC').map(Card.of) },
    );
    box.run((t) => (t.hand(1).lacks(isHeart), t.hand(2).lacks((card) => card.suit === 'spades')));
    expectMean(
      samplesOf(box.rules, box.game, 0, 3000).map(({ hand }) => Number(hand[1][0] === 'AS')),
      2 / 3,
    );
  });
});

it('holds puts such a card in every sample, until one has left', () => {
  const box = table({ hand: ['', 'AH 4S 5S', ''] });
  const hasAce = ({ hand }) => hand[1].some((code) => code.startsWith('A'));
  box.run((t) => (t.hand(1).holds((card) => card.rank === 'A'), t.hand(1).move('4S', t.open)));
  expect(possible(box, hasAce)).toEqual(['true']);
  box.run((t) => t.hand(1).move('AH', t.open));
  expect(possible(box, hasAce)).toEqual(['false', 'true']);
});

describe('what a move tells', () => {
  const laying = (action) =>
    defineGame({
      id: 'laying',
      players: 3,
      zones: ZONES,
      deck: () => [...Card.all, ...Card.all],
      setup() {},
      moves: (move) => ({
        lay: move
          .cards('cards', [1, 2], (t, me) => t.hand(me))
          .choose('boast', ['big'])
          .do(action),
      }),
    });

  function heard(action, cards = ['2S', '3S']) {
    const game = createGame(laying(action), {
      position: { zones: zonesOf({ stock: '2S', open: '3S', hand: ['3S 2S 9D', '4S', '5S'] }) },
    });
    game.play(0, { type: 'lay', cards, boast: 'big' });
    return [0, 1, 2].map((seat) =>
      game
        .events(seat)
        .find(({ type }) => type === 'move')
        .move.cards.join(' '),
    );
  }

  it('names a card only to those who have seen it by the end', () => {
    expect(heard((t, me, { cards }) => t.hand(me).move(cards, t.hand(1)))).toEqual([
      '2S 3S',
      '2S 3S',
      '?? ??',
    ]);
    expect(
      heard((t, me, { cards }) => (t.hand(me).move(cards, t.pile), t.pile.draw(1, t.open))),
    ).toEqual(['2S 3S', '3S ??', '3S ??']);
  });

  it('does not name a card whose twin is seen, nor one that turns up after a shuffle', () => {
    expect(
      heard((t, me, { cards }) => (t.hand(me).move(cards, t.pile), t.stock.draw(1, t.open)))[1],
    ).toBe('?? ??');
    const lose = (t, me, { cards }) => (
      t.hand(me).move(cards, t.stock),
      t.stock.shuffle(),
      t.stock.moveAll(t.open)
    );
    expect(heard(lose, ['9D'])[1]).toBe('??');
  });

  it.each([
    [
      'the top discard',
      (move) => move.card('card', (t) => t.open.cards.slice(-1)),
      (t, me, { card }) => t.open.move(card, t.hand(me)),
    ],
    [
      'a card that stays where it is',
      (move) => move.card('card', (t, me) => [...t.hand(me), ...t.open]),
      () => {},
    ],
    ['a sealed choice', (move) => move.sealed().card('card', (t) => t.open), () => {}],
  ])('does not show that the mover holds the twin of %s', (_, chain, action) => {
    const rules = defineGame({
      ...laying(action).definition,
      moves: (move) => ({ take: chain(move).do(action) }),
    });
    for (const held of ['QS 9D', '2C 9D']) {
      const game = createGame(rules, {
        position: { zones: zonesOf({ open: '3D QS', hand: [held, '4S', '5S'] }), waiting: [0] },
      });
      game.play(0, { type: 'take', card: 'QS' });
      expect(game.events(1).findLast(({ type }) => type === 'move').move.card).toBe('QS');
    }
  });

  it('does not show the face-down twin of a face-up card', () => {
    const rules = laying((t, me, { cards }) => t.hand(me).move(cards, t.pile));
    const position = {
      zones: zonesOf({ hand: ['QS QS 9D', '', ''] }),
      faceUp: [{ zone: 'hand', seat: 0, index: 0 }],
    };
    const game = createGame(rules, { position });
    game.play(0, { type: 'lay', cards: ['QS', 'QS'], boast: 'big' });
    expect(game.events(1)[1].move.cards).toEqual(['QS', '??']);
  });

  it.each([
    ['shown', (t) => t.hand(1).show(t.hand(1))],
    ['turned up', (t) => t.hand(1).turnUp(t.hand(1))],
    ['passed on in sight', (t) => t.hand(1).moveAll(t.hand(2), 'shown')],
  ])('does not show the order of a hand that is %s', (_, action) => {
    const told = ['4S 5S 8S', '8S 4S 5S'].map((held) => {
      const game = table({ hand: ['2S', held, '6S'] }).run(action);
      return [game.events(0), game.view(0)];
    });
    expect(told[0]).toEqual(told[1]);
  });

  it('does not show the order of a hand in Go Fish', () => {
    const [a, b] = ['7H 2C 7S 7D', '7D 7S 2C 7H'].map((hand) => {
      const game = createGame(goFish, {
        players: 2,
        position: { zones: zonesOf({ stock: '3C', hand: ['7C 9C', hand] }) },
      });
      game.play(0, { type: 'ask', target: 1, rank: '7' });
      return [0, null].map((reader) => [game.view(reader), game.events(reader)]);
    });
    expect(a).toEqual(b);
  });

  it('does not show which cards a position leaves out', () => {
    const [a, b] = ['4S', 'QD'].map((card) => table({ hand: ['2S', card, ''] }).game.view(0));
    expect(a).toEqual(b);
  });
});

describe('checkRules', () => {
  const gameWith = (chain, vars) =>
    defineGame({
      id: 'peeking',
      players: 3,
      zones: ZONES,
      vars,
      setup: (t) => t.stock.deal(3, t.hand),
      moves: (move) => ({
        peek: chain(move).do(() => {}),
        draw: move.do((t) => {
          t.stock.draw(4, t.open);
          if (vars) t.say(`Who has ${(t.vars.called = t.hand(1).top.code)}?`);
          if (t.stock.size === 0) t.end([0, 0, 0]);
        }),
      }),
    });
  const isRed = (t) => t.stock.top.color === 'red';

  it.each([
    ['a when', (move) => move.when(isRed)],
    ['a rule', (move) => move.rule('No.', isRed)],
    ['a list of choices', (move) => move.choose('n', (t) => [t.hand(t.next()).top.rank])],
    ['a move out of turn', (move) => move.outOfTurn().when((t, me) => me !== t.turn && isRed(t))],
  ])('catches %s that depends on hidden cards', (_, chain) => {
    expect(() => checkRules(gameWith(chain))).toThrow('"samples"');
  });

  it('accepts a card that the game means to announce', () => {
    expect(
      checkRules(
        gameWith((move) => move, { called: '' }),
        { games: 2 },
      ).games,
    ).toBe(2);
  });
});

it('gives samples that share nothing with each other or with the view', () => {
  const { rules, game } = sandbox(
    { zones: zonesOf(START) },
    {
      vars: { list: [1] },
      moves: (move) => ({
        act: move.do((t) => (t.vars.list.push(2), t.stock.moveAll(t.open), t.end([1, 1, 1]))),
      }),
    },
  );
  const [view, random] = [game.view(0), createRandom(1)];
  const [used, kept] = [0, 1].map(() => rules.sample(view, { seat: 0, random }));
  rules.apply(used, 0, { type: 'act' }, { random, emit() {} });
  expect([view, rules.view(kept, 0)]).toEqual([game.view(0), game.view(0)]);
});
