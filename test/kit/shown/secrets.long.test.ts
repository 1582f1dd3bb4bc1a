// Two games that differ only in cards that a reader has not seen must be shown to it alike.
import { Card, createRandom, fisherYates } from 'cardtable';
import { defineGame, perSeat, shared } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { zonesOf as zonesIn } from '../../../src/look/places.js';
import { codes } from '../../support/helpers.js';
import { catchReports, tableOf } from './support.js';

const PACK = codes('2C 2C 3C 4C 5C 2S 3S 3S 4S 2H 3H 4H');
const allZones = (t) => [t.stock, t.pile, t.open, ...t.seats.map(t.hand)];

/** Says all that it can find out about a zone. */
const prying = (zone) => [
  '{zone} {n}: {cards} / {ends} / {up} / {clubs} / {has}',
  {
    zone,
    n: zone.size,
    cards: zone.cards,
    ends: [zone.bottom, zone.top].filter(Boolean),
    up: zone.faceUp,
    clubs: zone.filter(({ suit }) => suit === 'clubs'),
    has: zone.has('3S'),
  },
];
const pryingAtAll = (t) => [
  '{a} {b} {c} {d} {e} {f}',
  Object.fromEntries(
    allZones(t)
      .map(prying)
      .map(([text, params], index) => ['abcdef'[index], { text, params }]),
  ),
];

const ofZone = {
  label: (t, zone) => prying(zone),
  badge: (t, zone) => prying(zone),
  sort: (t, cards) => cards.reverse(),
  hidden: (t, zone) => zone.top?.code === '4H',
};
const ofMove = (told) => ({ label: pryingAtAll, prompt: pryingAtAll, told });
const display = {
  signs: (t) => allZones(t).map(prying),
  notes: (t, seat) => [prying(t.hand(seat))],
  suit: (t) => t.pile.top?.suit,
  dealer: (t) => t.seats.find((seat) => t.hand(seat).has('2H')),
  total: (t, seat) => t.hand(seat).filter(({ suit }) => suit === 'spades').length,
  headline: pryingAtAll,
  zones: { stock: ofZone, pile: ofZone, hand: ofZone },
  moves: {
    draw: ofMove('draws'),
    bury: ofMove('buries {cards}'),
    give: ofMove('gives {card} to {to}'),
    play: ofMove('plays {card}'),
    flash: ofMove('shows {card} to {to}'),
    expose: ofMove('turns {card} up'),
    pledge: ofMove('pledges {card}'),
  },
};

function moves(move) {
  const hand = (t, me) => t.hand(me);
  const inTurn = move.when((t) => t.waiting.length === 0);
  const withCard = inTurn.card('card', hand);
  const toSeat = withCard.seat('to', (t, me) => t.others(me));
  const passing = (action) => (t, me, picked) => {
    action(t, me, picked);
    t.say(['leaves {hand} with {n}', { hand: t.hand(me), n: t.hand(me).size }], me);
    t.turn = t.next();
  };
  return {
    draw: inTurn.do(passing((t, me) => t.stock.draw(1, t.hand(me)))),
    bury: inTurn
      .cards('cards', 2, hand)
      .do(passing((t, me, { cards }) => t.hand(me).move(cards, t.pile))),
    give: toSeat.do(passing((t, me, { card, to }) => t.hand(me).move(card, t.hand(to)))),
    play: withCard.do(passing((t, me, { card }) => t.hand(me).move(card, t.open))),
    flash: toSeat.do(passing((t, me, { card, to }) => t.hand(me).show(card, to))),
    expose: withCard.do(passing((t, me, { card }) => t.hand(me).turnUp(card))),
    ask: inTurn.do((t) => t.waitFor(t.seats.filter((seat) => t.hand(seat).size > 0))),
    pledge: move
      .sealed()
      .when((t) => t.waiting.length > 0)
      .card('card', hand)
      .do((t, me, { card }) => t.hand(me).move(card, t.pile)),
    stop: inTurn.lastResort().do((t) => t.end([1, 2, 3])),
  };
}

const rulesWith = (display) =>
  defineGame({
    id: 'twins',
    players: 3,
    deck: () => PACK.map(Card.of),
    zones: {
      stock: shared('nobody'),
      pile: shared('nobody'),
      open: shared('all'),
      hand: perSeat('owner'),
    },
    setup() {},
    moves,
    display,
  });

/** Two deals that differ wherever the reader cannot look. */
function twinDeals(reader, random) {
  const cards = [...PACK];
  fisherYates(cards, random);
  const own = reader === null ? [] : cards.splice(0, 3);
  return [0, 1].map(() => {
    const rest = [...cards];
    fisherYates(rest, random);
    const hand = [0, 1, 2].map((seat) => (seat === reader ? own : rest.splice(0, 3)));
    return { hand, pile: rest.splice(0, 1), stock: rest };
  });
}

/** The same move for the twin, but that cards which the reader does not see may be any. */
function twinOf(move, mover, reader, twin, random) {
  const staysUnseen =
    mover !== reader &&
    (['bury', 'pledge'].includes(move.type) || ('to' in move && move.to !== reader));
  if (!staysUnseen) return twin.check(mover, move).ok ? move : undefined;
  const alike = twin
    .legalMoves(mover)
    .filter(({ type, to }) => type === move.type && to === move.to);
  return random.pick(alike);
}

/** Whether the move takes a card into the reader's sight, or a face-up one out of it, that its twin does not. */
function showsDifference([a, b], [first, second], mover, reader) {
  const facesUp = ({ game }, move) =>
    [move.card ?? move.cards ?? []]
      .flat()
      .filter((code) => game.view(reader).zones.hand[mover].includes(code));
  const topOf = ({ game }) => game.position().zones.stock.at(-1);
  if (first.type === 'draw') return mover === reader && topOf(a) !== topOf(b);
  return `${facesUp(a, first)}` !== `${facesUp(b, second)}`;
}

/** With `memory` as a trap, since the table must do without it. */
function allShown({ look, words, snapshot }, reader) {
  const real = snapshot(reader);
  const view = Object.defineProperty({ ...real.view }, 'memory', {
    get: () => expect.unreachable('The memory was read.'),
  });
  const scene = { ...real, view: Object.freeze(view), picked: [] };
  const layout = look.draw(scene, words);
  const picked = zonesIn(layout)
    .flatMap(({ cards }) => cards)
    .find(({ click }) => click?.offered)?.click.pick;
  return {
    layout,
    halfMade: picked && look.draw({ ...scene, picked }, words),
    story: words.story(scene.events, scene),
    params: scene.events.map(({ params }) => params),
    sheet: scene.events.flatMap((event) => look.roundEnd(event, scene, words) ?? []),
  };
}

it.each([
  ['a prying display', display],
  ['no display', undefined],
])('twins are shown alike with %s, and without the view’s memory', (_, display) => {
  const reports = catchReports();
  const rules = rulesWith(display);
  const differing = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = createRandom(`shown twins ${seed}`);
    const reader = seed % 4 === 0 ? null : 0;
    const tables = twinDeals(reader, random).map((zones) =>
      tableOf(rules, { position: { zones } }),
    );
    const [a, b] = tables;
    const compare = () => expect(allShown(b, reader), `seed ${seed}`).toEqual(allShown(a, reader));

    for (let tries = 0; tries < 10; tries++) {
      const mover = a.game.turn;
      const legal = a.game.legalMoves(mover).filter(({ type }) => type !== 'stop');
      const type = random.pick([...new Set(legal.map((move) => move.type))]);
      const move = random.pick(legal.filter((other) => other.type === type));
      const twin = twinOf(move, mover, reader, b.game, random);
      if (!twin || showsDifference(tables, [move, twin], mover, reader)) continue;
      a.game.play(mover, move);
      b.game.play(mover, twin);
      if (JSON.stringify(move) !== JSON.stringify(twin)) differing.add(type);
      if (tries % 3 === 0) compare();
    }
    if (a.game.check(a.game.turn, { type: 'stop' }).ok)
      for (const { game } of tables) game.play(game.turn, { type: 'stop' });
    compare();
  }
  expect([...differing].sort()).toEqual(['bury', 'flash', 'give', 'pledge']);
  expect(reports()).toEqual([]);
});
