// A click means what it would mean a moment later, or nothing.
import { describe, expect, it } from 'vitest';
import {
  PAUSE,
  button,
  card,
  clickAtOnce,
  codesOf,
  movesOf,
  status,
  usePages,
} from './support/pages.js';

const { sitDown } = usePages('blank');

/** Seat 1 makes a move, and its card stays in the air for the rest of the test. */
async function whileItsCardFlies(page, move) {
  const ghosts = await page.evaluate((move) => {
    const root = document.querySelector('.cardtable').shadowRoot;
    window.game.play(1, move ?? window.game.legalMoves(1)[0]);
    for (const animation of root.getAnimations()) animation.pause();
    return root.querySelectorAll('.ghost').length;
  }, move);
  expect(ghosts).toBeGreaterThan(0);
}

const mauMauWith = (hand, turn = 1) => ({
  bots: false,
  position: { hands: [hand, ['9S', '4D', '5D']], pile: ['6S'], stock: ['2C', '3D', '4C'], turn },
});

const idiotWith = (hand, turn = 1) => ({
  bots: false,
  position: {
    seats: [{ hand }, { hand: ['4H', '5H', '6H'] }],
    pile: ['3C'],
    turn,
  },
});

describe("while another seat's card flies", () => {
  it('selects two aces, and plays neither', async () => {
    const page = await sitDown('idiot', idiotWith(['AC', 'AS', '9D']));
    await whileItsCardFlies(page, { type: 'play', cards: ['4H'] });
    for (const code of ['AC', 'AS']) await clickAtOnce(card(page, code));
    expect([await codesOf(page, '.selected'), await movesOf(page)]).toEqual([['AC', 'AS'], []]);
  });

  it.each([
    ['the call', ['8S', 'KD'], 'Call "last card"', { call: 'last' }],
    ['the wish', ['JC', 'KD', 'KH'], '♥ hearts', { suit: 'hearts' }],
  ])('asks about %s', async (_, hand, answer, rest) => {
    const page = await sitDown('mau-mau', mauMauWith(hand));
    await whileItsCardFlies(page, { type: 'play', card: '9S' });
    await clickAtOnce(card(page, hand[0]));
    await button(page, answer).click();
    expect(await movesOf(page)).toEqual([{ type: 'play', card: hand[0], ...rest }]);
  });

  it("places Cleaver's card", async () => {
    const page = await sitDown('cleaver', { bots: false, after: 0 });
    await page.evaluate(() => window.game.play(0, window.game.legalMoves(0)[4]));
    await page.waitForTimeout(1500);
    await whileItsCardFlies(page);
    await clickAtOnce(page.locator('[data-place=d2] .target'));
    expect((await movesOf(page))[1]).toMatchObject({ type: 'place', cell: 'd2' });
  });

  it('makes no later move of a click that came before the turn', async () => {
    const page = await sitDown('mau-mau', mauMauWith(['8S', 'KD', 'KH']));
    await clickAtOnce(card(page, '8S'));
    expect(await status(page)).toBe('It is not your turn.');
    await whileItsCardFlies(page, { type: 'play', card: '9S' });
    await page.waitForTimeout(PAUSE);
    expect(await movesOf(page)).toEqual([]);
  });
});

describe.each([
  ['no-preference', 250],
  ['reduce', 0],
])('a double click, with reduced motion at %s,', (reducedMotion, gap) => {
  it.each([
    [
      'a ten, which gives another turn',
      'idiot',
      idiotWith(['10S', 'QS', 'KS'], 0),
      '[data-card="10S"]',
    ],
    ['"Pick up the pile"', 'idiot', { ...idiotWith(['9D'], 0), bots: true }, '.dock .move'],
    ['"Draw a card"', 'mau-mau', mauMauWith(['KD', 'KH'], 0), '.dock .move'],
    ['"Turn"', 'klondike', {}, '.dock .move'],
    ["Mau Mau's stock", 'mau-mau', mauMauWith(['KD', 'KH'], 0), '[data-place=stock] .target'],
    ['a card that leads in Hearts', 'hearts', { after: 12 }, '.offered'],
    ['"Hit"', 'blackjack', { players: 1, after: 1 }, '.dock .move'],
  ])('makes one move on %s', async (_, id, settings, selector) => {
    const page = await sitDown(id, { ...settings, table: { pace: 20 } }, { reducedMotion });
    const before = (await movesOf(page)).length;
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.waitForTimeout(gap);
    }
    await page.waitForTimeout(100);
    expect(await movesOf(page)).toHaveLength(before + 1);
  });
});

it('makes one move of a double tap on a button, and of an Enter key that is held', async () => {
  const page = await sitDown('klondike', {}, { hasTouch: true });
  const { x, y } = await button(page, 'Turn').boundingBox();
  for (const slip of [0, 9]) await page.touchscreen.tap(x + 20 + slip, y + 20);
  await page.waitForTimeout(PAUSE);
  await button(page, 'Turn').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  expect(await movesOf(page)).toHaveLength(2);
});

it('draws for a click on the stock', async () => {
  const page = await sitDown('mau-mau', mauMauWith(['KD', 'KH'], 0));
  await page.click('[data-place=stock] .target');
  expect(await movesOf(page)).toEqual([{ type: 'draw' }]);
});

it('does not play a hand card for a click on its face-up twin', async () => {
  const position = { seats: [{ hand: ['9S', 'KD'], faceUp: ['9S'] }, { hand: ['3C'] }] };
  const page = await sitDown('idiot', { options: { packs: 2 }, position });
  await page.click('[data-place=faceUp-0] .card');
  expect([await status(page), await movesOf(page)]).toEqual([
    'You must play from your hand first.',
    [],
  ]);
});

it.each([
  ['hearts', { after: 22 }, ['.own .hand .card:not(.offered)'], 'Follow suit.'],
  [
    'klondike',
    {},
    ['[data-place=column-0] .card', '[data-place=home-0] .target'],
    'It does not fit there.',
  ],
  ['cleaver', {}, ['[data-place=a1] .target'], 'completes a line'],
])(
  "gives the rule's own message for a refused click in %s",
  async (id, settings, clicks, message) => {
    const page = await sitDown(id, settings);
    const before = await movesOf(page);
    for (const selector of clicks) await page.locator(selector).first().click();
    expect([await page.textContent('.refusal'), await movesOf(page)]).toEqual([
      expect.stringContaining(message),
      before,
    ]);
  },
);

it('asks again before a click on a place makes one of several types of move', async () => {
  const page = await sitDown('golf', { after: 2, bots: false });
  await page.click('[data-place=grid-0-0] .target');
  expect(await movesOf(page)).toHaveLength(1);
  await page.click('.dock .primary');
  expect((await movesOf(page))[1]).toMatchObject({ type: 'takeDiscard', place: { slot: 0 } });
});

it('asks a seat for a rank by clicks on the seat and on a card', async () => {
  const page = await sitDown('go-fish', { players: 3, bots: false });
  await page.getByRole('button', { name: /^Hare/ }).click();
  const [code] = await codesOf(page, '.own .hand .card');
  await card(page, code).click();
  expect(await movesOf(page)).toEqual([{ type: 'ask', target: 2, rank: code.slice(0, -1) }]);
});

it('keeps what a player has picked while the others pass their cards', async () => {
  const page = await sitDown('hearts', { bots: false });
  const picked = (await codesOf(page, '.own .hand .card')).slice(0, 3);
  for (const seat of [1, 2, 3]) {
    await card(page, picked[seat - 1]).click();
    await page.evaluate((seat) => window.game.play(seat, window.game.legalMoves(seat)[0]), seat);
  }
  await page.click('.dock .primary');
  await expect.poll(() => movesOf(page)).toEqual([{ type: 'pass', cards: picked }]);
});
