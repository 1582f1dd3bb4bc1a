// Measures the felt of every game, at every size. All is done on one page, in an element that has the size.
import { catalogue } from 'cardtable/games';
import { expect, it } from 'vitest';
import { findFaults, rehearse } from './support/layout.js';
import { usePages } from './support/pages.js';

const { sitDownAgain } = usePages('blank');

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
  [2560, 1440],
];

async function faultsOf(game, only) {
  const page = await sitDownAgain('hearts');
  const faults = [];
  for (const moment of await page.evaluate(rehearse, game))
    for (const size of !only || only.includes(moment) ? SIZES : []) {
      await page.evaluate((shown) => window.show(...shown), [moment, ...size]);
      for (const fault of await page.evaluate(findFaults))
        faults.push(`${moment}, ${size.join('×')}: ${fault}`);
    }
  return faults;
}

it.each(
  catalogue.flatMap(({ id, players: { min, max } }) =>
    [...new Set([min, Math.min(9, max)])].map((players) => ({ id, players })),
  ),
)('shows all of $id for $players', async (game) => {
  expect(await faultsOf(game)).toEqual([]);
});

const RANKS = 'K Q J 10 9 8 7 6 5 4 3 2 A'.split(' ');
const run = (suit, count = 13) =>
  RANKS.slice(0, count)
    .map((rank) => rank + suit)
    .join(' ');
const each = (zone, count, cardsAt) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${zone}-${at}`, cardsAt(at)]));
const longNames = (count) =>
  ['Fox', 'Maximiliane Oberhauser-Z', 'Wolfeschlegelsteinhausen', ...Array(6).fill('Hare')].slice(
    0,
    count,
  );

const HARD_CASES = {
  'a hand of 26': { id: 'mau-mau', players: 9, lay: { 'hand-0': `${run('S')} ${run('H')}` } },
  'a hand of 26 beside cards on the table': {
    id: 'idiot',
    players: 4,
    lay: { 'hand-0': `${run('S')} ${run('H')}` },
  },
  'a showdown of nine': { id: 'holdem', players: 9, prefers: ['check', 'call'] },
  'long names and texts in Hold’em': {
    id: 'holdem',
    players: 6,
    names: longNames(6),
    isWordy: true,
  },
  'long names and texts in Euchre': {
    id: 'euchre',
    players: 4,
    names: longNames(4),
    isWordy: true,
  },
  'long texts in Cleaver': { id: 'cleaver', players: 2, names: longNames(2), isWordy: true },
  'split hands': {
    id: 'blackjack',
    players: 3,
    prefers: ['split'],
    position: { zones: {}, stacked: '8S 9S 7S 8H 9H 7H 5C 6C 8D 8C'.split(' ') },
  },
  'twelve melds': {
    id: 'rummy',
    players: 4,
    lay: each('meld', 12, (at) => run('CDHS'[at % 4], 3 + (at % 2))),
  },
  'a table of 13': { id: 'scopa', players: 4, lay: { table: run('D') } },
  'a bout of six': {
    id: 'durak',
    players: 6,
    lay: {
      ...each('attack', 6, (at) => `${RANKS[at + 1]}C`),
      ...each('defence', 6, (at) => `${RANKS[at]}H`),
    },
  },
  'Klondike’s longest column': {
    id: 'klondike',
    players: 1,
    options: { draw: 3 },
    lay: { 'column-6': `${'?? '.repeat(6)}${run('S')}` },
  },
  'FreeCell’s longest column': {
    id: 'free-cell',
    players: 1,
    lay: { 'column-0': `${run('H', 6)} ${run('S')}` },
  },
};

it.each(Object.keys(HARD_CASES))('shows all of %s', async (name) => {
  expect(await faultsOf(HARD_CASES[name], ['mid-play', 'round’s end'])).toEqual([]);
});

it('keeps bubbles on the felt, and off each other and the hand', async () => {
  const calls = [0, 1, 3].map((seat) => ({ seat, text: 'Fifteen two, with 5♥ and K♠' }));
  expect(await faultsOf({ id: 'hearts', players: 4, calls }, ['mid-play'])).toEqual([]);
});

it.each(['hearts', 'golf', 'holdem'])('seldom moves a seat of %s, and never back', async (id) => {
  const page = await sitDownAgain(id, { players: 4, bots: false, table: { pace: 0 } });
  const places = await page.evaluate(async (id) => {
    const { core, findOffering, game } = window;
    const root = document.querySelector('.cardtable').shadowRoot;
    const seen = [];
    for (let moves = 0; moves < 90; moves++) {
      await core.playGame(game, Array(4).fill(findOffering(id).quickBot), { maxMoves: 1 });
      await new Promise((resolve) => setTimeout(resolve));
      if (root.querySelector('.sheet')) root.querySelector('.dock .primary').click();
      else seen.push([...root.querySelectorAll('.plate')].map(({ style }) => style.cssText).join());
    }
    return seen;
  }, id);
  expect(places.length).toBeGreaterThan(40);
  const changes = places.filter((place, index) => place !== places[index - 1]);
  expect(changes).toEqual([...new Set(places)]);
  expect(changes.length).toBeLessThan(8);
});

it('runs the clock round the avatar of the seat to move, unless motion is reduced', async () => {
  const page = await sitDownAgain('hearts');
  await page.evaluate(() => {
    const { core, findOffering, ui, mounted } = window;
    const { rules, look } = findOffering('mau-mau');
    const game = (window.game = core.createGame(rules, { players: 3, seed: 'clock' }));
    mounted.remove();
    window.host.close();
    window.host = core.createHost(game, { turnSeconds: 60 });
    const clients = [0, 1, 2].map((seat) => window.host.connect(seat));
    window.mounted = ui.mountTable(document.body, clients[0], look, { pace: 0 });
  });
  const clocks = () =>
    page
      .locator('.seat')
      .evaluateAll((seats) =>
        seats.flatMap((seat) =>
          (seat.querySelector('.avatar circle')?.getAnimations() ?? []).map(({ effect }) => [
            Number(seat.dataset.seat),
            Math.ceil(effect.getTiming().duration / 20_000),
          ]),
        ),
      );
  expect(await clocks()).toEqual([[await page.evaluate(() => window.game.turn), 3]]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await clocks()).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
});
