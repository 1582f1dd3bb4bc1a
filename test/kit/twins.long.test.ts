// Seeded property tests: random actions on small packs, with and without twins among the cards.
import { Card, createRandom, fisherYates } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { numbersIn } from '../../src/kit/secrets/card-set.js';
import { readMemory } from '../../src/kit/secrets/memory-text.js';
import { codes, times } from '../support/helpers.js';
import { ZONES, rebuildZones, sandbox, tidied } from './sandbox.js';

const PLACES = ['stock', 'pile', 'open', 0, 1, 2];
const zoneAt = (t, place) => (typeof place === 'number' ? t.hand(place) : t[place]);
const listAt = (zones, place) => (typeof place === 'number' ? zones.hand[place] : zones[place]);
const seesZone = (reader, place) => place === 'open' || place === reader;
const isOthersHand = (reader, place) => typeof place === 'number' && place !== reader;

function shuffled(items, random) {
  const copy = [...items];
  fisherYates(copy, random);
  return copy;
}

function randomZones(pack, random) {
  const zones = { stock: [], pile: [], open: [], hand: [[], [], []] };
  for (const code of shuffled(pack, random))
    listAt(zones, random.pick([...PLACES, 'stock'])).push(code);
  return zones;
}

function randomStep(random) {
  const { pick, int } = random;
  return {
    kind: pick([
      'draw',
      'draw',
      'move',
      'move',
      'move',
      'moveAll',
      'swap',
      'shuffle',
      'show',
      'turnUp',
      'holds',
      'lacks',
      'lacks',
      'tell',
    ]),
    from: pick(PLACES),
    to: pick(PLACES),
    how: pick([undefined, undefined, undefined, undefined, 'shown', 'face-up']),
    isUnder: int(3) === 0,
    count: 1 + int(2),
    seats: pick([undefined, [0], [1], [1, 2]]),
    suit: pick(['clubs', 'spades']),
  };
}

const targetOf = (t, { to, isUnder }) => (isUnder ? zoneAt(t, to).under : zoneAt(t, to));

/** Names two zones, which may be hidden, and the cards that all see. */
function tell(t, source, target) {
  const phrase = { text: '{target} {cards}', params: { target, cards: target.faceUp } };
  const wording = ['{source} {phrase} {bottom}', { source, phrase, bottom: t.open.bottom ?? '' }];
  t.say(wording, 1);
  t.score([0, 2], source.size, wording);
}

/** Does a step, with these cards if it chooses any. */
function perform(t, step, cards) {
  const { kind, from, to, how, count, seats, suit } = step;
  const [source, target] = [zoneAt(t, from), targetOf(t, step)];
  if (kind === 'tell') tell(t, source, zoneAt(t, to));
  if (kind === 'draw') source.draw(count, target, how);
  if (kind === 'move') source.move(cards, target, how);
  if (kind === 'moveAll') source.moveAll(target, how);
  if (kind === 'swap') source.swap(zoneAt(t, to));
  if (kind === 'shuffle') source.shuffle();
  if (kind === 'show') source.show(cards, seats);
  if (kind === 'turnUp') source.turnUp(cards);
  if (kind === 'holds' && source.cards.some((card) => card.suit === suit))
    source.holds((card) => card.suit === suit);
  if (kind === 'lacks' && !source.cards.some((card) => card.suit === suit))
    source.lacks((card) => card.suit === suit);
}

const choose = (game, { from, count }, random) =>
  shuffled(listAt(game.position().zones, from), random).slice(0, count);

/** Whether the true cards can be laid into the slots of the reader's memory. */
function memoryAllowsTruth(game, reader, pack) {
  const { zones } = game.position();
  const memory = readMemory(game.view(reader).memory);
  const slots = memory.zones.flatMap((runs, id) =>
    runs.flatMap((run) =>
      'known' in run
        ? [{ id, numbers: [run.known], isKnown: true }]
        : times(run.length, () => ({ id, numbers: numbersIn(run.couldBe) })),
    ),
  );
  const keepsLimits = (numbers) => {
    const unknown = numbers.filter((_, at) => !slots[at].isKnown);
    return memory.limits.every(
      ({ cards, most, slots: covered }) =>
        covered.filter((at) => numbersIn(cards).includes(unknown[at])).length <= most,
    );
  };
  const unplaced = PLACES.map((place) => [...listAt(zones, place)]);
  const used = new Set();
  function fill(at) {
    if (at === slots.length) return keepsLimits([...used]);
    const { id, numbers } = slots[at];
    return numbers.some((number) => {
      const index = unplaced[id].indexOf(pack[number]);
      if (used.has(number) || index < 0 || (index > 0 && !isOthersHand(reader, PLACES[id])))
        return false;
      used.add(number);
      unplaced[id].splice(index, 1);
      const fits = fill(at + 1);
      unplaced[id].splice(index, 0, pack[number]);
      used.delete(number);
      return fits;
    });
  }
  return slots.length === pack.length && fill(0);
}

describe.each([
  ['no twins', codes('2C 3C 4C 5C 2S 3S 4S 5S 2H')],
  ['twins', codes('2C 2C 2C 3C 3C 2S 2S 3S 2H')],
])('with %s', (_, pack) => {
  const definition = { deck: () => pack.map(Card.of) };

  it('events rebuild the view, memory allows the truth, and a sample gives the same view', () => {
    for (let seed = 0; seed < 120; seed++) {
      const random = createRandom(`sound ${seed}`);
      const { rules, game, run } = sandbox({ zones: randomZones(pack, random) }, definition, seed);
      for (let steps = 0; steps < 25; steps++) {
        const step = randomStep(random);
        const cards = choose(game, step, random);
        run((t) => perform(t, step, cards));
        const reader = random.pick([0, 0, 1, null]);
        const view = game.view(reader);
        const where = `seed ${seed}, step ${steps}`;
        expect(rebuildZones(game.events(reader), reader, ZONES), where).toEqual(
          tidied(view, ZONES),
        );
        expect(memoryAllowsTruth(game, reader, pack), where).toBe(true);
        if (reader === null) continue;
        const sample = rules.sample(view, { seat: reader, random });
        expect(rules.view(sample, reader), where).toEqual(view);
        expect(
          rules
            .allCards(sample)
            .map(({ code }) => code)
            .sort(),
          where,
        ).toEqual([...pack].sort());
      }
    }
  });

  /** What the rules of sight say that the reader sees of a step, worked out without the kit's events. */
  function sightOf(reader, step, cards, before, after) {
    const { kind, from, to, how, seats } = step;
    const faceUp = (position, place) =>
      position.faceUp
        .filter(({ zone, seat }) => (seat ?? zone) === place)
        .map(({ index }) => [
          isOthersHand(reader, place) ? 0 : index,
          listAt(position.zones, place)[index],
        ]);
    const eyes = PLACES.map((place) =>
      seesZone(reader, place)
        ? [listAt(after.zones, place), faceUp(after, place)]
        : [listAt(after.zones, place).length, faceUp(after, place).sort()],
    );
    if (kind === 'lacks' || kind === 'holds')
      return [eyes, listAt(before.zones, from).some((code) => Card.of(code).suit === step.suit)];
    if (kind === 'shuffle' || kind === 'tell') return eyes;
    if (kind === 'show' || kind === 'turnUp') {
      const looks = kind === 'turnUp' || !seats || seats.includes(reader) || seesZone(reader, from);
      // In a row of cards, whoever looks at one also sees where it lies.
      const places = isOthersHand(reader, from)
        ? null
        : cards.map((code) =>
            listAt(before.zones, from).flatMap((other, i) => (other === code ? [i] : [])),
          );
      return [eyes, looks ? [cards, places] : cards.length];
    }
    const isSeen = (how && kind !== 'swap') || seesZone(reader, from) || seesZone(reader, to);
    const moved = kind === 'move' ? cards : (step.moved ?? []);
    // Face-up cards are seen as they go, and so are the gaps that others leave among them.
    const amongFaceUp = [from, to].some((place) => faceUp(before, place).length > 0);
    if (amongFaceUp) return [eyes, moved, before.zones];
    // Between two other hands, the order of the cards is not seen.
    const isOrderSeen = !isOthersHand(reader, from) || !isOthersHand(reader, to);
    return [eyes, !isSeen ? moved.length : isOrderSeen ? moved : [...moved].sort()];
  }

  it('two games that differ only in what a reader did not see give it the same views and events', () => {
    let [compared, withOtherChoice] = [0, 0];
    for (let seed = 0; seed < 500; seed++) {
      const random = createRandom(`twins ${seed}`);
      const reader = random.pick([0, null]);
      const zones = randomZones(pack, random);
      // The twin has the hidden cards elsewhere, or just holds the other hands in another order.
      const hiddenPlaces = PLACES.filter((place) => !seesZone(reader, place));
      const hidden = shuffled(
        hiddenPlaces.flatMap((place) => listAt(zones, place)),
        random,
      );
      const other = structuredClone(zones);
      for (const place of hiddenPlaces) {
        const list = listAt(other, place);
        if (seed % 3 === 0) list.splice(0, Infinity, ...hidden.splice(0, list.length));
        else if (isOthersHand(reader, place)) fisherYates(list, random);
      }
      const games = [zones, other].map((start) => sandbox({ zones: start }, definition, seed));

      for (let steps = 0; steps < 14; steps++) {
        const step = randomStep(random);
        const first = choose(games[0].game, step, random);
        const isUnseen =
          !step.how &&
          !seesZone(reader, step.from) &&
          !seesZone(reader, step.to) &&
          step.kind === 'move';
        const held = [...listAt(games[1].game.position().zones, step.from)];
        const holdsThem = first.every(
          (code) => held.includes(code) && held.splice(held.indexOf(code), 1),
        );
        const choices = [
          first,
          isUnseen || !holdsThem ? choose(games[1].game, step, random) : first,
        ];

        const sights = games.map(({ game, run }, twin) => {
          const before = game.position();
          let moved = listAt(before.zones, step.from);
          run((t) => {
            const source = zoneAt(t, step.from);
            if (step.kind === 'draw') moved = source.draw(step.count, targetOf(t, step), step.how);
            else perform(t, step, choices[twin]);
          });
          return JSON.stringify(
            sightOf(reader, { ...step, moved }, choices[twin], before, game.position()),
          );
        });
        if (sights[0] !== sights[1]) break;
        const [a, b] = games.map(({ game }) => [game.view(reader), game.events(reader)]);
        expect(b, `seed ${seed}, step ${steps}`).toEqual(a);
        compared++;
        if (isUnseen && `${choices[0]}` !== `${choices[1]}`) withOtherChoice++;
      }
    }
    expect(compared).toBeGreaterThan(2000);
    expect(withOtherChoice).toBeGreaterThan(100);
  });
});
