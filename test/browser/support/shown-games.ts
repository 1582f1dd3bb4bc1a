// Two small games that between them use what a display can say. Their deals are fixed, so a test can name the cards.
import { defineGame, perSeat, several, shared } from 'cardtable/kit';

const SLOTS = [0, 1, 2];
const freeSlot = (t) => SLOTS.map((slot) => t.attack(slot)).find(({ size }) => size === 0);
const openSlot = (t) => SLOTS.find((slot) => t.attack(slot).size > t.defence(slot).size);
const isTrump = ({ suit }) => suit === 'hearts';

/** Seat 0 attacks, and seat 1 covers each card. Seat 1 may draw first. */
const siege = defineGame({
  id: 'siege',
  title: 'Siege',
  players: 2,
  zones: {
    stock: shared('nobody'),
    spare: shared('all'),
    hand: perSeat('owner'),
    attack: several(3, 'all'),
    defence: several(3, 'all'),
    beaten: shared('nobody'),
  },
  setup(t) {
    t.stock.move(['6C', '9H', '7S', 'KH', '8D'], t.hand(0));
    t.stock.move(['10C', 'JS', 'QD'], t.hand(1));
    t.stock.move('2C', t.spare);
  },
  moves: (move) => ({
    attack: move
      .when((t, me) => me === 0 && freeSlot(t) !== undefined)
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        t.hand(me).move(card, freeSlot(t));
        t.turn = 1;
      }),
    swap: move
      .when((t, me) => me === 0)
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        t.spare.moveAll(t.hand(me));
        t.hand(me).move(card, t.spare);
      }),
    cover: move
      .when((t, me) => me === 1)
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.defence(openSlot(t)));
        t.turn = 0;
      }),
    reinforce: move.do((t, me) => void t.stock.draw(1, t.hand(me))),
    giveUp: move.lastResort().do((t, me) => t.end(t.seats.map((seat) => Number(seat !== me)))),
  }),
  display: {
    layout: [['stock', '', 'spare'], ['attack']],
    zones: {
      hand: { sort: (t, cards) => [cards.filter((card) => !isTrump(card)), cards.filter(isTrump)] },
      attack: { hidden: 'empty' },
      defence: { over: 'attack' },
      beaten: { hidden: true },
    },
    suit: () => 'hearts',
    dealer: () => 1,
    signs: (t) => [['{n} to draw', { n: t.stock.size }], false],
    notes: (t, seat) => [seat === 0 && 'attacks', seat === 1 && 'defends'],
    moves: {
      attack: { prompt: 'Attack with any card.', drop: freeSlot, told: 'attacks with {card}' },
      swap: { drop: (t) => t.spare },
      reinforce: { tap: (t) => t.stock, told: 'draws' },
    },
  },
});

const PICTURE = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1' fill='gold'/></svg>`;
const FACES = {
  ruby: { name: 'the ruby', corner: 'R', centre: '◆', color: 'rgb(200, 0, 0)' },
  coin: { name: 'a gold coin', corner: '5', image: PICTURE },
  map: { name: 'the old map', corner: 'Treasure', centre: 'X', color: 'teal' },
};

/** Each player sells a card and must then rest. `mark` is put after every text of the game. */
const market = (mark = '') =>
  defineGame({
    id: 'market',
    title: `Market${mark}`,
    help: `Sell a card.${mark}`,
    players: 2,
    deck: () => ['ruby', 'coin', 'map', 'pearl'].map((code) => ({ code })),
    zones: { stock: shared('nobody'), hand: perSeat('owner'), stall: shared('all', 'row') },
    vars: { hasSold: false },
    playOn: ({ rounds }) => rounds < 2,
    setup(t) {
      t.stock.move(['ruby', 'coin', 'map'], t.hand(0));
      t.stock.move('pearl', t.hand(1));
    },
    moves: (move) => ({
      sell: move
        .when((t) => !t.vars.hasSold)
        .card('card', (t, me) => t.hand(me))
        .do((t, me, { card }) => {
          t.hand(me).move(card, t.stall);
          t.score(me, 3, `a sale${mark}`);
          if (me === 0) t.score(me, 1, `first to sell${mark}`);
          t.vars.hasSold = true;
        }),
      rest: move
        .when((t) => t.vars.hasSold)
        .do((t, me) => {
          if (me === 1) return t.end();
          t.vars.hasSold = false;
          t.turn = 1;
        }),
    }),
    display: {
      zones: { stock: { hidden: true }, stall: { label: `Stall${mark}`, badge: `open${mark}` } },
      card({ code }) {
        const face = FACES[code] ?? { name: 'a pearl', corner: 'P' };
        return { ...face, name: face.name + mark, corner: face.corner + mark };
      },
      unit: `{n, plural, one {# ducat} other {# ducats}}`,
      suit: () => ({ name: `Gems${mark}`, color: `purple${mark}` }),
      signs: () => [`Market day${mark}`],
      notes: () => [`trader${mark}`],
      headline: () => `The market closes.${mark}`,
      moves: {
        sell: { prompt: `Sell a card.${mark}`, told: 'sells {card}' },
        rest: { label: `Rest${mark}`, auto: true, told: false },
      },
    },
  });

/** Markup, a message's braces, and a way out of a style. */
export const MARK = ';<img src=x>{n}';

export const shownGames = { siege, market: market(), marked: market(MARK) };
