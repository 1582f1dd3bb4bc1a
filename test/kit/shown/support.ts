import { createGame, createHost } from 'cardtable';
import { defineGame, kitWords, perSeat, several, shared } from 'cardtable/kit';
import { vi } from 'vitest';
import { kitLook } from '../../../src/kit/look/kit-look.js';
import { keyOf, zonesOf as zonesIn } from '../../../src/look/places.js';
import { zonesOf } from '../sandbox.js';

/** A game of two seats with a move of each kind. No move passes the turn on. */
export const DEFINITION = {
  id: 'toy',
  players: 2,
  options: { defaults: { size: 3 }, presets: { big: { size: 5 } } },
  zones: {
    stock: shared('nobody'),
    pile: shared('all'),
    attack: several(4, 'all'),
    defence: several(4, 'all'),
    hand: perSeat('owner'),
  },
  vars: { trump: 'hearts', dealer: 1 },
  setup: (t) => t.stock.deal(t.options.size, t.hand),
  moves: (move) => ({
    draw: move.when((t) => t.stock.size > 0).do((t, me) => t.stock.draw(1, t.hand(me))),
    play: move
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => t.hand(me).move(card, t.pile)),
    bury: move
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => t.hand(me).move(card, t.stock)),
    call: move.choose('side', ['high', 'low']).do(() => {}),
    raise: move.number('chips', { min: 2, max: 100, suggest: [10, 50] }).do(() => {}),
    stop: move.do((t) => t.end([3, 1])),
  }),
};

export const toy = (display, changes = {}) => defineGame({ ...DEFINITION, display, ...changes });

/** The toy's `moves`, with only those that are named. */
export const only =
  (...types) =>
  (move) =>
    Object.fromEntries(types.map((type) => [type, DEFINITION.moves(move)[type]]));

export const ZONES = { stock: '2C 3C 4C', pile: '5D', hand: ['KH 7S 9H', 'QD 8C'] };

/** A game, and what its readers are shown. The seats are Fox, Owl, Hare and Wolf. */
export function tableOf(rules, settings = { position: { zones: zonesOf(ZONES) } }, language) {
  const game = createGame(rules, { seed: 1, ...settings });
  const look = kitLook(rules);
  const words = language ? kitWords(rules).in(language) : look.words;
  const seats = ['Fox', 'Owl', 'Hare', 'Wolf'].slice(0, game.players).map((name) => ({ name }));
  const snapshot = (seat = 0) => ({ ...createHost(game).connect(seat).snapshot, seats });
  const draw = (seat = 0, picked = []) => look.draw({ ...snapshot(seat), picked }, words);
  return {
    game,
    look,
    words,
    snapshot,
    draw,
    /** Makes a move, and gives a function from a reader to its lines about that. */
    play(move, seat = game.turn) {
      const since = game.eventCount;
      game.play(seat, move);
      return (reader) => words.story(game.events(reader, since), snapshot(reader));
    },
    sheet(seat = 0) {
      const now = snapshot(seat);
      return look.roundEnd(
        now.events.findLast(({ type }) => type === 'round'),
        now,
        words,
      );
    },
  };
}

export const shown = (display, changes) => tableOf(toy(display, changes));

/** By a key such as `'stock'` or `'hand-0'`. */
export const zoneIn = (layout, key) => zonesIn(layout).find(({ place }) => keyOf(place) === key);
export const cardIn = (layout, code) =>
  zonesIn(layout)
    .flatMap(({ cards }) => cards)
    .find((card) => card.code === code);
export const codesIn = ({ cards }) => cards.map(({ code }) => code);
export const keysIn = (zones) => zones.map(({ place }) => keyOf(place));
export const labelsIn = ({ buttons }) => buttons.map(({ label }) => label);
export const buttonIn = ({ buttons }, label) => buttons.find((button) => button.label === label);

/** Gives a function that lists what has gone to `console.error`. */
export function catchReports() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  return () => spy.mock.calls.map(([report]) => report.message ?? report);
}
