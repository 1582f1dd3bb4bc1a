// What a game's display says, as the table shows it.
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
import { MARK } from './support/shown-games.js';

const { sitDownAgain } = usePages('blank');

const sitDown = (id, { table, ...settings } = {}, size) =>
  sitDownAgain(id, { ...settings, table: { pace: 0, ...table } }, size);
const zone = (page, key) => page.locator(`[data-place=${key}]`);
const textsOf = (page, selector) => page.locator(selector).allTextContents();
const cellsOf = (page) =>
  page
    .locator('.sheet tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) =>
        [...cells].map(
          (cell) =>
            [...cell.querySelectorAll('li')].map((line) => line.textContent).join(', ') ||
            cell.textContent,
        ),
      ),
    );

describe('zones', () => {
  it('leaves a gap of one place where the layout has one', async () => {
    const page = await sitDown('siege', {}, sized(1000, 700));
    const [stock, spare] = [
      await zone(page, 'stock').boundingBox(),
      await zone(page, 'spare').boundingBox(),
    ];
    expect([spare.y, Math.floor((spare.x - stock.x) / stock.width)]).toEqual([stock.y, 2]);
  });

  it('shows an empty slot only while the picked card can go there, and drops it on a tap', async () => {
    const page = await sitDown('siege', { bots: false });
    const slots = page.locator('[data-place^=attack], [data-place^=defence], [data-place=beaten]');
    expect([await slots.count(), await status(page)]).toEqual([0, 'Attack with any card.']);
    await card(page, '7S').click();
    expect(await slots.evaluateAll((all) => all.map(({ dataset }) => dataset.place))).toEqual([
      'attack-0',
    ]);
    await zone(page, 'attack-0').locator('.target.offered').click();
    expect([await movesOf(page), await page.textContent('.news')]).toEqual([
      [{ type: 'attack', card: '7S' }],
      'You attack with 7♠.',
    ]);
  });

  it('tells two moves apart by where the card is dropped', async () => {
    const page = await sitDown('siege');
    await card(page, '7S').click();
    await clickAtOnce(zone(page, 'spare').locator('.card'));
    expect(await movesOf(page)).toEqual([{ type: 'swap', card: '7S' }]);
  });

  it('lays a card across another, so that both corners show', async () => {
    const page = await sitDown('siege', { bots: false });
    await page.evaluate(() => {
      window.game.play(0, { type: 'attack', card: '6C' });
      window.game.play(1, { type: 'cover', card: '10C' });
    });
    const lower = await zone(page, 'attack-0').locator('.face').boundingBox();
    const upper = await zone(page, 'defence-0').locator('.face').boundingBox();
    const shift = (upper.x - lower.x) / lower.width;
    expect([shift > 0.3, shift < 0.6, upper.y > lower.y]).toEqual([true, true, true]);
    expect((await codesOf(page, '[data-place^=attack] .card, .overlays .card')).at(-1)).toBe('10C');
    expect(await axeViolations(page)).toEqual([]);
  });

  it('sets the groups of a hand apart', async () => {
    const page = await sitDown('siege');
    const lefts = await page
      .locator('.own .card')
      .evaluateAll((cards) => cards.map(({ style }) => parseFloat(style.left)));
    const steps = lefts.slice(1).map((left, index) => left - lefts[index]);
    expect(await codesOf(page, '.own .card')).toEqual(['6C', '7S', '8D', '9H', 'KH']);
    expect(steps.map((step) => step > steps[0] + 10)).toEqual([false, false, true, false]);
  });

  it("puts a badge just under its zone's cards", async () => {
    const page = await sitDown('market');
    await page.evaluate(() => window.game.play(0, { type: 'sell', card: 'ruby' }));
    await page.locator('.sheet').waitFor();
    const badge = await zone(page, 'stall').getByText('open').boundingBox();
    const last = await zone(page, 'stall').locator('.face').last().boundingBox();
    expect(badge.y - last.y - last.height).toSatisfy((gap) => gap >= 0 && gap < 12);
  });
});

it('shows signs, the suit, notes and the dealer', async () => {
  const page = await sitDown('siege');
  expect([
    await textsOf(page, '.signs > span'),
    await page.locator('.trump:has(svg)').getAttribute('aria-label'),
    await textsOf(page, '[data-seat="0"] .plate :is(.name, .dealer, span)'),
    await textsOf(page, '[data-seat="1"] .plate :is(.name, .dealer, span)'),
  ]).toEqual([['43 to draw'], '♥ hearts', ['You', 'attacks'], ['Owl', 'D', 'defends']]);
});

it("draws a game's own faces and suit, and names its cards", async () => {
  const page = await sitDown('market');
  const styleOf = (locator, name) =>
    locator.evaluate((element, name) => getComputedStyle(element)[name], name);
  expect([
    await button(page, 'the ruby, playable').locator('text').allTextContents(),
    await button(page, 'the old map, playable').locator('text').allTextContents(),
    await button(page, 'a gold coin, playable').locator('image').getAttribute('href'),
    await styleOf(card(page, 'ruby').locator('svg'), 'color'),
    await styleOf(page.locator('.trump'), 'backgroundColor'),
  ]).toEqual([
    ['◆', 'R'],
    ['X', 'Treasure'],
    expect.stringContaining("fill='gold'"),
    expect.stringMatching(/^color\(srgb 0\.5\d* 0 0\)$/),
    'rgb(128, 0, 128)',
  ]);
  await card(page, 'ruby').click();
  await button(page, 'Log').click();
  expect(await textsOf(page, '.pages li')).toContain('You sell the ruby.');
});

describe('a last resort', () => {
  it('is asked about, and made only after a yes', async () => {
    const page = await sitDown('siege');
    await button(page, 'Give up').click();
    expect(await status(page)).toBe('Give up: are you sure?');
    await page.keyboard.press('Escape');
    expect([await status(page), await movesOf(page)]).toEqual(['Attack with any card.', []]);
    await page.waitForTimeout(PAUSE);
    await button(page, 'Give up').click();
    await button(page, 'Yes').click({ delay: PAUSE });
    expect(await status(page)).toBe('Game over. Owl won.');
  });

  it('is not answered by a double tap that slips', async () => {
    const page = await sitDown('siege');
    const { x, y } = await button(page, 'Give up').boundingBox();
    for (const right of [10, 25]) await page.mouse.click(x + right, y + 15);
    expect([await status(page), await movesOf(page)]).toEqual(['Give up: are you sure?', []]);
  });
});

it('makes an automatic move, but not straight after Undo', async () => {
  const page = await sitDown('market');
  const SELL = { type: 'sell', card: 'ruby' };
  await card(page, 'ruby').click();
  await page.locator('.sheet').waitFor();
  expect(await movesOf(page)).toEqual([SELL, { type: 'rest' }]);
  await button(page, 'Undo').click();
  await page.waitForTimeout(PAUSE);
  expect(await movesOf(page)).toEqual([SELL]);
  await button(page, 'Rest').click();
  await page.locator('.sheet').waitFor();
});

it("heads a round's sheet as the game says, and lists what each seat scored for", async () => {
  const page = await sitDown('market');
  await card(page, 'ruby').click();
  await page.locator('.sheet').waitFor();
  expect([await status(page), await cellsOf(page)]).toEqual([
    'The market closes.',
    [
      ['You', 'a sale 3, first to sell 1', '4', '4 ducats'],
      ['Owl', 'a sale 3', '3', '3 ducats'],
    ],
  ]);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Next round').click();
  await card(page, 'coin').click();
  await page.getByText('Game over').first().waitFor();
  expect([await status(page), (await cellsOf(page))[0]]).toEqual([
    'The market closes. Game over. You won.',
    ['You', 'a sale 3, first to sell 1', '4', '8 ducats'],
  ]);
});

it('puts the table and the game into another language, with English where that has no text', async () => {
  const language = {
    locale: 'de',
    texts: { You: 'Du', Undo: 'Zurück', 'Next round': 'Weiter', Total: 'Summe' },
    games: {
      market: {
        Market: 'Markt',
        'Sell a card.': 'Verkaufe eine Karte.',
        'the ruby': 'den Rubin',
        'sells {card}': '{you, select, true {Du verkaufst} other {{who} verkauft}} {card}.',
        'The market closes.': 'Der Markt schließt.',
        'a sale': 'Verkauf',
        '{n, plural, one {# ducat} other {# ducats}}': '{n, plural, one {# Taler} other {# Taler}}',
      },
    },
  };
  const page = await sitDown('market', { table: { language } });
  expect([await textsOf(page, '.title, .tool'), await status(page)]).toEqual([
    ['Markt', 'Zurück', 'Hint', 'Log', 'How to play', 'Settings'],
    'Verkaufe eine Karte.',
  ]);
  await button(page, 'den Rubin, playable').click();
  await button(page, 'Weiter').waitFor();
  expect([await status(page), (await cellsOf(page))[0]]).toEqual([
    'Der Markt schließt.',
    ['Du', expect.stringMatching(/^Verkauf 3\b.*first to sell 1$/), '4', '4 Taler'],
  ]);
  await button(page, 'Log').click();
  expect(await textsOf(page, '.pages li')).toContain('Du verkaufst den Rubin.');
  expect(await page.getAttribute('.table', 'lang')).toBe('de');
});

it("shows names and a game's texts as text", async () => {
  const page = await sitDown('marked', { names: ['Fox', MARK] });
  const lacksMark = async (selectors) => {
    const texts = await Promise.all(selectors.map((selector) => page.textContent(selector)));
    return selectors.filter((_, index) => !texts[index].includes(MARK));
  };
  const onTable = '.title .status .name .suit .zone>small .caption .pages'.split(' ');
  expect(
    await lacksMark([...onTable, '.signs > :last-child', '.own .plate', '.own .face']),
  ).toEqual([]);
  await card(page, 'ruby').click();
  await page.locator('.sheet').waitFor();
  expect(await lacksMark(['.verdict', '.detail', 'tbody tr:last-child th', '.pages'])).toEqual([]);
  expect(await page.locator('img, .trump').count()).toBe(0);
});
