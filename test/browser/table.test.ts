import { describe, expect, it } from 'vitest';
import {
  PAUSE,
  axeViolations,
  button,
  card,
  clickAtOnce,
  codesOf,
  movesOf,
  sized,
  status,
  usePages,
} from './support/pages.js';

const { sitDown, visit } = usePages('blank');

const focusedName = (page) => page.locator('button:focus').textContent();

/** Seat 0 wins the round with its jack, which doubles the scores. */
const lastCardOfRound = {
  options: { showHands: true },
  position: {
    hands: [['JC'], ['KS', '7H']],
    calls: ['last', null],
    pile: ['6S'],
    stock: ['2C'],
    turn: 0,
  },
};

describe('the end of a round', () => {
  it('names the winner and shows the sums until the player goes on, with no wish asked', async () => {
    const page = await sitDown('mau-mau-match', lastCardOfRound, sized(360, 640));
    await card(page, 'JC').click();
    await page.locator('.sheet').waitFor();
    await page.waitForTimeout(1500);
    await page.click('.felt', { position: { x: 5, y: 200 } });
    expect(await status(page)).toBe('You won the round.');
    expect(await page.locator('.sheet tbody tr').last().innerText()).toMatch(
      /(K♠\s10 \+ 7♥\s7|7♥\s7 \+ K♠\s10)\s+17\s+Wild finish, × 2\s+17\s+34\s+34 points/,
    );
    expect(await codesOf(page, '[data-place=hand-1] .card')).toEqual(['KS', '7H']);
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Next round').click();
    await page.getByText('Round 2', { exact: true }).waitFor();
    expect(await page.locator('.sheet').count()).toBe(0);
  });

  it("shows a kit game's last trick whole, and then its scores", async () => {
    const page = await sitDown('hearts', { after: 52, table: { pace: 200 } });
    await page.click('.offered');
    await expect
      .poll(() => page.locator('.trick .card').count(), { timeout: 9000, interval: 20 })
      .toBe(4);
    await button(page, 'Next round').waitFor();
    const totals = await page.evaluate(() => window.game.view(0).totals);
    const cells = await page.locator('.sheet td:last-child').allTextContents();
    expect(cells.map((text) => parseInt(text))).toEqual(totals);
  });
});

it("keeps the winner's line through later clicks", async () => {
  const page = await sitDown('mau-mau', lastCardOfRound);
  await card(page, 'JC').click();
  await page.locator('.verdict').waitFor();
  await page.waitForTimeout(PAUSE);
  await page.click('[data-place=stock] .target');
  await button(page, 'Log').click();
  expect(await status(page)).toBe('Game over. You won.');
});

it('tells a player that they are out, and skips to the result', async () => {
  const seats = [
    { hand: ['5C'] },
    ...'DH'.split('').map((suit) => ({ hand: [...'346789JQ'].map((rank) => rank + suit) })),
  ];
  const page = await sitDown('idiot', {
    players: 3,
    position: { seats, turn: 0 },
    table: { pace: 30_000 },
  });
  await card(page, '5C').click();
  expect(await status(page)).toBe('You are out. The others play on.');
  await page.waitForTimeout(PAUSE);
  await button(page, 'Skip to the result').click();
  await page.locator('.verdict', { hasText: 'Game over' }).waitFor();
});

it("does not move the player's hand as other hands change", async () => {
  const page = await sitDown(
    'mau-mau',
    { players: 4, seat: 3, bots: false, table: { pace: 0 } },
    sized(390, 720),
  );
  const places = () => page.locator('.own .hand').boundingBox();
  const before = await places();
  for (let moves = 0; moves < 4; moves++) {
    await page.evaluate(() =>
      window.game.play(window.game.turn, window.game.legalMoves(window.game.turn).at(-1)),
    );
    expect(await places()).toEqual(before);
  }
});

it("shows Cleaver's locked cards", async () => {
  const page = await sitDown('cleaver', { seed: 'x', after: 30 });
  const locked = Object.entries(await page.evaluate(() => window.game.view(0).locked));
  expect(locked.length).toBeGreaterThan(0);
  for (const [cell, code] of locked)
    expect(await codesOf(page, `[data-place=${cell}] .card`)).toEqual([code]);
});

it("keeps a hint's marks while the player picks", async () => {
  const page = await sitDown('hearts', { bots: false });
  await button(page, 'Hint').click();
  await page.locator('.hinted').first().waitFor();
  const hinted = await codesOf(page, '.card.hinted');
  for (const code of hinted) await card(page, code).click();
  expect([hinted.length, await codesOf(page, '.hinted.selected')]).toEqual([3, hinted]);
});

it('says so when a hint fails, and plays on when a bot throws', async () => {
  const page = await visit('blank/');
  await page.evaluate(() => {
    const { rules, look } = window.findOffering('cleaver');
    const fail = () => JSON.parse('{');
    window.game = window.core.createGame(rules);
    const host = window.core.createHost(window.game, { bots: [null, fail], onError() {} });
    window.ui.mountTable(document.body, host.connect(0), { ...look, hint: fail });
  });
  await button(page, 'Hint').click();
  expect(await page.textContent('.news')).toBe('There is no hint for this move.');
  await page.click('.offered');
  await expect.poll(() => movesOf(page, 1)).toHaveLength(1);
  await page.getByText('Your turn').first().waitFor();
});

it('does not clip a long refusal on a small phone', async () => {
  const page = await sitDown('cleaver', {}, sized(320, 568));
  await page.click('[data-place=a1] .target');
  const { y, height } = await page.locator('.refusal').boundingBox();
  const isWhole = await page
    .locator('.refusal')
    .evaluate((text) => text.scrollHeight <= text.clientHeight + 1);
  expect([height > 30, y + height <= 568, isWhole]).toEqual([true, true, true]);
});

describe('the keyboard', () => {
  it('stops at the edge of the board', async () => {
    const page = await sitDown('cleaver');
    await page.focus('[data-place=d4] .target');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    expect(await focusedName(page)).toMatch(/^e3,/);
  });

  it('keeps its place when there is nothing left to undo', async () => {
    const page = await sitDown('klondike');
    await button(page, 'Turn').click();
    for (let presses = 0; presses < 2; presses++) {
      await page.waitForTimeout(PAUSE);
      await button(page, 'Undo').press('Enter');
    }
    expect([
      await page.textContent('button:focus'),
      await status(page),
      await movesOf(page),
    ]).toEqual(['Undo', 'You have no move to take back.', []]);
  });

  it('has a ring that is unlike selection, and Escape drops the picks', async () => {
    const page = await sitDown('hearts', { bots: false });
    await page.keyboard.press('Tab');
    for (const key of ['Space', 'ArrowRight']) await page.keyboard.press(key);
    const ringOf = (selector) =>
      page.locator(`${selector} .face`).evaluate((face) => getComputedStyle(face).outlineStyle);
    expect([await ringOf('.selected'), await ringOf('.card:focus')]).toEqual(['none', 'dashed']);
    await page.keyboard.press('Escape');
    expect(await codesOf(page, '.selected')).toEqual([]);
  });
});

it('tells a screen reader the cards and the moves in words', async () => {
  const position = {
    hands: [
      ['QS', '9D', '8D'],
      ['10S', '4D', '5D'],
    ],
    pile: ['6S'],
    turn: 1,
  };
  const page = await sitDown('mau-mau', { bots: false, position });
  await page.evaluate(() => window.game.play(1, { type: 'play', card: '10S' }));
  expect(await page.textContent('[aria-live]')).toBe('Owl played ten of spades.');
  expect(await button(page, 'queen of spades, playable').getAttribute('data-card')).toBe('QS');
});

it.each([2, null])('seats %s at the bottom, and shows no other hand', async (seat) => {
  const page = await sitDown('hearts', { seat, bots: false });
  const tops = [];
  for (const other of [0, 1, 2, 3])
    tops.push((await page.locator(`[data-place=hand-${other}]`).boundingBox()).y);
  expect(tops.indexOf(Math.max(...tops))).toBe(seat ?? 0);
  const hand = await page.evaluate((seat) => window.game.position().zones.hand[seat] ?? [], seat);
  expect((await codesOf(page, '.card:not([data-card="??"])')).sort()).toEqual(hand.sort());
});

it('shows names as text', async () => {
  const name = '<img src=x onerror="document.title=1">';
  const page = await sitDown('idiot', { names: [name, name], after: 6 });
  expect(await page.locator('.name').first().textContent()).toBe(name);
  expect([await page.textContent('.pages'), await page.locator('img').count()]).toEqual([
    expect.stringContaining(name),
    0,
  ]);
});

it('shares a page with another table, fits its element, and keeps its styles to itself', async () => {
  const page = await visit('blank/');
  await page.evaluate(() => {
    const { core, ui, findOffering } = window;
    document.body.innerHTML = `<style>button, .card { display: none }</style><p class="felt">Mine</p>
      <div id="a" style="width: 400px; height: 500px; --cardtable-felt: rgb(1, 2, 3)"></div>
      <div id="b" style="width: 700px; height: 300px"></div>`;
    const { rules, look } = findOffering('cleaver');
    const host = core.createHost((window.game = core.createGame(rules)));
    window.tables = ['#a', '#b'].map((id, seat) =>
      ui.mountTable(document.querySelector(id), host.connect(seat), look, { pace: 0 }),
    );
  });
  for (const id of ['#a', '#b']) {
    expect(await page.locator(`${id} .table`).boundingBox()).toEqual(
      await page.locator(id).boundingBox(),
    );
    await page.locator(`${id} .offered`).first().click();
  }
  const colours = await page
    .locator('.felt')
    .evaluateAll((all) => all.map((felt) => getComputedStyle(felt).backgroundColor));
  expect(colours.slice(0, 2)).toEqual(['rgba(0, 0, 0, 0)', 'rgb(1, 2, 3)']);
  expect([await movesOf(page, 0), await movesOf(page, 1)].map(({ length }) => length)).toEqual([
    1, 1,
  ]);
  await page.evaluate(() => window.tables[0].remove());
  expect([await page.innerHTML('#a'), await page.locator('.table').count()]).toEqual(['', 1]);
});

it('gives any other rule module a plain table', async () => {
  const page = await visit('blank/');
  await page.evaluate(() => {
    const { core, ui, plainGoFish } = window;
    window.game = core.createGame(plainGoFish, { players: 2, seed: 'plain' });
    ui.mountTable(document.body, core.createHost(window.game).connect(0), plainGoFish);
  });
  const legalMoves = await page.evaluate(() => window.game.legalMoves(0));
  expect(await page.locator('.dock .move').count()).toBe(legalMoves.length);
  await clickAtOnce(page.locator('.dock .move').last());
  expect([await movesOf(page), await axeViolations(page)]).toEqual([legalMoves.slice(-1), []]);
});

it('takes other faces and other words', async () => {
  const page = await visit('blank/');
  await page.evaluate(() => {
    const { core, ui, findOffering } = window;
    const { rules, look } = findOffering('idiot');
    const words = { ...look.words, phrases: { ...look.words.phrases, arrange: 'Wähle drei.' } };
    const client = core.createHost(core.createGame(rules, { players: 2 })).connect(0);
    ui.mountTable(
      document.body,
      client,
      { ...look, words },
      {
        face: ({ code }) => (code === '??' ? undefined : document.createTextNode(code)),
        words: { you: 'Du' },
      },
    );
  });
  const [code] = await codesOf(page, '.own .hand .card');
  expect([
    await status(page),
    await page.textContent('.own .name'),
    await card(page, code).locator('.face').textContent(),
  ]).toEqual(['Wähle drei.', 'Du', code]);
});

it('draws one card, of the pack or from its own fields', async () => {
  const page = await visit('blank/');
  const cards = await page.evaluate(() =>
    ['10H', '??', { code: 'c3', kind: '<b>coin', value: 3 }].map((given) => {
      const element = document.body.appendChild(window.ui.cardElement(given));
      return [element.ariaLabel, element.textContent, element.offsetWidth];
    }),
  );
  expect(cards).toEqual([
    ['ten of hearts', '10', 80],
    ['face-down card', '', 80],
    ['<b>coin 3', '33<b>coin', 80],
  ]);
});

it('refuses a wrong element, client, look or setting by name, and leaves the page as it was', async () => {
  const page = await visit('blank/');
  const [errors, tables] = await page.evaluate(() => {
    const { core, ui, findOffering } = window;
    const { rules, look } = findOffering('cleaver');
    const client = core.createHost(core.createGame(rules)).connect(0);
    const { body } = document;
    const errors = [
      [null, client, look],
      ['#app', client, look],
      [body, core.createGame(rules), look],
      [body, client, undefined],
      [body, client, { draw() {} }],
      [body, client, ui.idiotLook],
      [body, client, findOffering('hearts').rules],
      [body, client, look, { pace: -1 }],
      [body, client, look, { speed: 1 }],
      [body, client, look, { words: { you: 1 } }],
    ].map((args) => {
      try {
        return ui.mountTable(...args);
      } catch ({ code, message }) {
        return `${code}: ${message.split(' ')[0]}`;
      }
    });
    return [errors, document.querySelectorAll('.cardtable').length];
  });
  const names =
    'element element client look look.words.help look look settings.pace settings.speed settings.words.you';
  expect([errors, tables]).toEqual([names.split(' ').map((name) => `invalid-options: ${name}`), 0]);
});
