import { createGame, createRandom } from 'cardtable';
import { defineGame, perSeat, shared } from 'cardtable/kit';
import { codes, times } from '../support/helpers.js';

export const ZONES = {
  stock: shared('nobody'),
  pile: shared('nobody'),
  open: shared('all'),
  hand: perSeat('owner'),
};

/** Zones from text, such as `{ stock: 'AS KH', hand: ['2C', ''] }`. */
export const zonesOf = (diagram) =>
  Object.fromEntries(
    Object.entries(diagram).map(([name, text]) => [
      name,
      Array.isArray(text) ? text.map((each) => codes(each)) : codes(text),
    ]),
  );

/** A game of three seats in which a test does whatever it likes: `run(t => …)` makes that a move's action. */
export function sandbox(position, definition = {}, seed = 1) {
  const actions = [];
  const rules = defineGame({
    id: 'sandbox',
    players: 3,
    zones: ZONES,
    setup() {},
    moves: (move) => ({
      act: move
        .choose('number', () => [actions.length - 1])
        .do((t, me, { number }) => actions[number](t, me)),
    }),
    ...definition,
  });
  // The list of moves must not be remembered from before the action was added.
  const accepting = { ...rules, check: () => null };
  const game = createGame(accepting, { seed, position });
  function run(action) {
    game.play(game.turn, { type: 'act', number: actions.push(action) - 1 });
    return game;
  }
  return { rules, game, run };
}

/** The zones of many samples of a seat's view. */
export function samplesOf(rules, game, seat, count = 60) {
  const [view, random] = [game.view(seat), createRandom('samples')];
  return times(count, () => rules.toPosition(rules.sample(view, { seat, random })).zones);
}

/** A reader's `zones` from its events alone, by the steps that the manual gives. */
export function rebuildZones(events, reader, declarations) {
  let zones;
  const listAt = ({ zone, seat, slot }) =>
    [seat, slot].reduce((list, key) => (key === undefined ? list : list[key]), zones[zone]);
  const isSeen = ({ zone, seat }) =>
    ({ all: true, owner: seat === reader, nobody: false })[declarations[zone].seenBy];
  const tidy = (place) => {
    if (declarations[place.zone].seenBy === 'owner' && !isSeen(place))
      listAt(place).sort((a, b) => (a < b ? -1 : Number(a > b)));
  };

  for (const event of events) {
    const { type, place, from, to, cards, indexes } = event;
    if (type === 'start') zones = structuredClone(event.zones);
    if (type === 'shuffle') listAt(place).splice(0, Infinity, ...cards);
    if (type === 'turn-up') {
      cards.forEach(
        (card, i) =>
          isSeen(place) || (listAt(place)[indexes?.[i] ?? listAt(place).lastIndexOf('??')] = card),
      );
      tidy(place);
    }
    if (type !== 'cards') continue;
    const arrivals = cards.map((card) => (event.faceUp || isSeen(to) ? card : '??'));
    if (event.swap) listAt(to).length = 0;
    else {
      const source = listAt(from);
      cards.forEach((card, i) =>
        source.splice(indexes?.[i] ?? source.lastIndexOf(source.includes(card) ? card : '??'), 1),
      );
    }
    listAt(to)[event.under ? 'unshift' : 'push'](...arrivals);
    tidy(to);
  }
  return zones;
}

/** A view's zones, with other seats' hands in the order that `rebuildZones` keeps them in. */
export function tidied({ zones, seat: reader }, declarations) {
  const copy = structuredClone(zones);
  for (const [name, { seenBy, kind }] of Object.entries(declarations)) {
    if (seenBy !== 'owner') continue;
    copy[name].forEach((own, seat) =>
      (kind === 'perSeat' ? [own] : own).forEach((list) => seat === reader || list.sort()),
    );
  }
  return copy;
}

/** What a spectator's events of one type say. */
export const eventsOf = (game, wanted) =>
  game.events(null).flatMap(({ type, index, moveIndex, ...rest }) => (type === wanted ? rest : []));
