// Positions that no deal would give, drawn from a seed: few cards, most of the pack left out, odd counters.
// Some contradict themselves, and the game refuses those.
import { Card, Deck, SUITS, createGame, createRandom, fisherYates } from 'cardtable';
import { mauMau } from 'cardtable/mau-mau';
import { times } from '../support/helpers.js';

/** Gives a function that takes up to so many codes. Half the time they are all of a few ranks, so that they match often. */
function dealerOf(cards, random) {
  const ranks = random.int(2) ? times(1 + random.int(4), () => random.pick(cards).rank) : null;
  const codes = cards.filter(({ rank }) => ranks?.includes(rank) ?? true).map(({ code }) => code);
  fisherYates(codes, random);
  return (most, least = 0) => codes.splice(0, least + random.int(most - least + 1));
}

export function oddIdiotPosition({ players, options, seed }) {
  const random = createRandom(`odd ${seed}`);
  const { int, pick } = random;
  const take = dealerOf(
    Deck.standard({ packs: options.packs, jokers: 'joker' in options }).cards,
    random,
  );
  const arranging = int(6) ? [] : times(players, (seat) => seat).filter(() => int(2));
  const seats = times(players, (seat) => {
    const least = arranging.includes(seat) ? 3 : 0;
    const hand = take(3, least);
    return {
      hand,
      known: hand.filter(() => !int(3)),
      faceUp: take(pick([least, 3]), least),
      faceDown: take(pick([0, 4])),
    };
  });
  return {
    seats,
    arranging,
    turn: arranging[0] ?? int(players),
    stock: take(pick([0, 2, 30])),
    pile: take(pick([0, 4, 12])),
    burned: take(pick([0, 0, 60])),
    direction: pick([1, -1]),
    quietMoves: pick([0, 0, 70]),
  };
}

export function oddMauMauPosition({ players, options, seed }) {
  const random = createRandom(`odd ${seed}`);
  const { int, pick } = random;
  const dealt = createGame(mauMau, {
    players,
    seed,
    options: { packSize: options.packSize, packs: options.packs, handSize: 1 },
  }).position();
  const pack = [...dealt.stock, ...dealt.pile, ...dealt.hands.flat()].map(Card.of);
  const take = dealerOf(pack, random);
  const rarely = (value) => (int(5) ? undefined : value);
  const pile = take(pick([1, 1, 5]), 1);
  const hands = times(players, () => take(pick([1, 2, 5]), 1));
  const turn = int(players);
  const isWild = (code) =>
    (options.effects[code] ?? options.effects[Card.of(code).rank]) === 'wild';
  const callOf = (hand) => {
    if (options.wildFinish === 'lay-down' && hand.every(isWild)) return pick(['mau-mau', null]);
    return options.lastCardCall && hand.length === 1 ? pick(['last', 'forgotten', null]) : null;
  };
  return {
    pile,
    hands,
    turn,
    stock: take(pick([0, 2, 100])),
    direction: pick([1, -1]),
    penalty: rarely(pick([1, 2, 7, 200])),
    skip: rarely(options.skipDefence),
    wish: pile.slice(-1).some(isWild) ? pick([...SUITS, null]) : null,
    drawn: rarely(hands[turn][0]),
    calls: hands.map(callOf),
    passes: rarely(int(players)),
  };
}

/** One seat may have left the match already. */
export function oddMatchPosition(settings) {
  const position = oddMauMauPosition(settings);
  const gone = settings.seed % (2 * settings.players);
  position.hands = position.hands.map((hand, seat) => (seat === gone ? [] : hand));
  position.calls = position.calls.map((call, seat) => (seat === gone ? null : call));
  const scores = position.hands.map((_, seat) => (seat === gone ? settings.options.limit + 1 : 0));
  return { ...position, rounds: [scores] };
}

export function oddCleaverPosition({ options, seed }) {
  const random = createRandom(`odd ${seed}`);
  const { int, pick } = random;
  const cards = [...Card.all];
  fisherYates(cards, random);
  const take = (count, test = () => true) =>
    cards
      .filter(test)
      .slice(0, count)
      .map((card) => cards.splice(cards.indexOf(card), 1)[0].code);
  const cells = [...'abcde'].flatMap((file) => times(5, (row) => file + (row + 1)));
  fisherYates(cells, random);
  const isCentre = (cell) => /[bcd][234]/.test(cell);
  const suit = pick([...SUITS, null, null]);
  const stackOf = () => {
    const [bottom] = take(1, (card) => !suit || card.suit === suit);
    return [bottom, ...take(Number(!int(3)), ({ rank }) => rank === Card.of(bottom).rank)];
  };
  const centre = cells.filter(isCentre).slice(0, pick([9, 8, int(10)]));
  const board = Object.fromEntries(centre.map((cell) => [cell, stackOf()]));
  const border = cells.filter((cell) => !isCentre(cell));
  const tokens = 2 * options.barricades;
  const locked = border.splice(0, int(17 - tokens)).map((cell) => [cell, take(1)[0]]);
  const bySeat = (most) =>
    ['black', 'red'].map((colour) => take(int(most + 1), (card) => card.color === colour));
  return {
    board,
    locked: Object.fromEntries(locked),
    barricades: border.slice(0, pick([tokens, tokens, int(tokens + 1)])),
    hands: bySeat(3),
    stocks: bySeat(pick([0, 2, 20])),
    captured: times(2, () => take(int(4))),
    turn: int(2),
  };
}
