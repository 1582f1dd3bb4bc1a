// The engine and the containers serve games that are unlike ours.
import {
  Deck,
  Pile,
  createGame,
  defineRules,
  playGame,
  randomBot,
  rankSeats,
  showCards,
} from 'cardtable';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { after, judge } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

describe('one player, who can lose', () => {
  // Call the colour of two cards in a row.
  const patience = defineRules({
    id: 'patience',
    players: { min: 1, max: 1 },
    setup: ({ random }) => ({ deck: Deck.standard().shuffle(random), right: 0, lost: false }),
    turn: () => 0,
    legalMoves: () => ['red', 'black'],
    apply(state, _, colour) {
      if (state.deck.draw().color === colour) state.right++;
      else state.lost = true;
    },
    result: ({ right, lost }) =>
      lost || right === 2
        ? {
            reason: lost ? 'lost' : 'won',
            ranking: [[0]],
            scores: [right],
            winners: lost ? [] : [0],
          }
        : null,
    view: ({ right }) => right,
  });

  it('conforms, and has a winner for only one of the four guesses', () => {
    expect(checkRules(patience).games).toBe(20);
    const winners = ['red', 'black'].flatMap((first) =>
      ['red', 'black'].map((second) => {
        const game = after(createGame(patience, { seed: 1 }), first);
        return (game.result ?? after(game, second).result).winners;
      }),
    );
    expect(winners.flat()).toEqual([0]);
  });
});

describe('several seats at once', () => {
  // Everyone bids in secret, and the highest bid wins.
  const auction = defineRules({
    id: 'auction',
    players: { min: 2, max: 4 },
    setup: ({ players }) => ({ bids: Array(players).fill(null) }),
    turn: ({ bids }) => bids.indexOf(null),
    legalMoves: ({ bids }, seat) => (bids[seat] === null ? [0, 1, 2] : []),
    apply({ bids }, seat, bid, { emit }) {
      bids[seat] = bid;
      emit((reader) => ({ type: 'bid', seat, bid: reader === seat ? bid : null }));
    },
    result: ({ bids }) =>
      bids.includes(null) ? null : { reason: 'sold', ranking: rankSeats(bids), scores: bids },
    view: ({ bids }) => bids.map((bid) => bid !== null),
  });

  it('conforms, and takes each seat once in any order', () => {
    expect(checkRules(auction, { players: 4 }).moves).toBe(80);
    const game = createGame(auction, { players: 3 });
    game.play(2, 2);
    expect([
      game.turn,
      judge(game, 1, 2),
      judge(game, 1, 1),
      game.events(0)[0].bid,
      game.events(2)[0].bid,
    ]).toEqual([0, 'not-your-turn', 'ok', null, 2]);
    expect(after(game, 0, 1).result.ranking).toEqual([[2], [1], [0]]);
  });
});

describe('partners', () => {
  // Opposite seats share their best card.
  const partners = {
    ...highCard,
    players: { min: 4, max: 4 },
    result(state) {
      const own = highCard.result(state)?.scores;
      const scores = own?.map((score, seat) => Math.max(score, own[(seat + 2) % 4]));
      return scores ? { reason: 'finished', ranking: rankSeats(scores), scores } : null;
    },
  };

  it('conform, and win together', async () => {
    expect(checkRules(partners).games).toBe(20);
    const { winners } = await playGame(createGame(partners, { seed: 1 }), Array(4).fill(randomBot));
    expect([
      [0, 2],
      [1, 3],
    ]).toContainEqual(winners);
  });
});

describe('cards that are not from the standard pack', () => {
  // Shed three coloured cards, with twins in the pack. Whoever starts ends first.
  const pack = ['red', 'green', 'blue'].flatMap((hue) =>
    [1, 1, 2, 3].map((pips) => ({ code: `${hue}-${pips}`, pips })),
  );
  const shedding = defineRules({
    id: 'shedding',
    players: { min: 2, max: 2 },
    setup({ random }) {
      const stock = new Deck(pack).shuffle(random);
      return { stock, hands: stock.deal(2, 3), pile: new Pile() };
    },
    turn: ({ pile }) => pile.size % 2,
    legalMoves: ({ hands, pile }, seat) =>
      seat === pile.size % 2 ? [...new Set(hands[seat].codes)] : [],
    apply: ({ hands, pile }, seat, code) => void pile.addCard(hands[seat].removeCard(code)),
    result: ({ hands, pile }) =>
      hands[0].size > 0
        ? null
        : { reason: 'finished', ranking: [[0], [1]], scores: [pile.topCard().pips, 0] },
    view: ({ hands, pile }, reader) => ({
      pile: pile.codes,
      hands: hands.map((hand, seat) => showCards(hand, seat === reader)),
    }),
    allCards: ({ stock, hands, pile }) => [stock, pile, ...hands].flatMap((place) => place.cards),
    hiddenCards: ({ stock, hands }, reader) =>
      [stock, ...hands.filter((_, seat) => seat !== reader)].flatMap((place) => place.cards),
  });

  it('conform, and have their secrets guarded like any others', () => {
    expect(checkRules(shedding).moves).toBe(20 * 5);
    expect(() => checkRules({ ...shedding, view: ({ stock }) => stock.codes })).toThrow(
      '"secrets"',
    );
  });
});
