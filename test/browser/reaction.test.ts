// A chance to move out of turn, taken at a person's speed.
import { describe, expect, it } from 'vitest';
import {
  PHONE,
  axeViolations,
  button,
  card,
  centreOf,
  codesOf,
  cornerOf,
  fingerOn,
  movesOf,
  status,
  usePages,
} from './support/pages.js';

const { sitDown } = usePages('blank');

/** Seat 1 lays two sevens, seat 0 could add the other two, and seat 2 is about to play. */
async function atChance(settings, last = ['8D', '9D', 'KD']) {
  const seats = [{ hand: ['7C', '7D', '4C'] }, { hand: ['7H', '7S', 'KS'] }, { hand: last }];
  const position = { seats, pile: ['3C'], turn: 1 };
  const page = await sitDown(
    'idiot',
    { players: 3, options: { completeFour: true }, position, bots: false },
    PHONE,
  );
  await page.evaluate(({ reactionSeconds, isByHand }) => {
    const { core, ui, game, host, mounted, findOffering } = window;
    const { look, quickBot } = findOffering('idiot');
    mounted.remove();
    host.close();
    const bots = [null, null, isByHand ? null : quickBot];
    window.client = core.createHost(game, { bots, reactionSeconds }).connect(0);
    ui.mountTable(document.body, window.client, look);
    game.play(1, { type: 'play', cards: ['7H', '7S'] });
  }, settings);
  return [page, await fingerOn(page)];
}

const COMPLETING = [{ type: 'play', cards: ['7C', '7D'] }];

describe('with time to react', () => {
  it('shows the time running out, and has one button for the whole move', async () => {
    const [page] = await atChance({ reactionSeconds: 30 });
    expect([await page.locator('.countdown').count(), await status(page)]).toEqual([
      1,
      expect.stringMatching(/ (30|2\d) s$/),
    ]);
    expect(await axeViolations(page)).toEqual([]);
    await page.waitForTimeout(1500);
    await page.click('.dock .primary');
    expect([await movesOf(page), await movesOf(page, 2)]).toEqual([COMPLETING, []]);
  });

  it('lets the bots go on at once when the chance is given up', async () => {
    const [page] = await atChance({ reactionSeconds: 60 });
    await button(page, 'Let it pass').click({ delay: 400 });
    await expect.poll(() => movesOf(page, 2)).toHaveLength(1);
  });

  it('holds the bots while a card is picked', async () => {
    const [page, finger] = await atChance({ reactionSeconds: 3 });
    await finger.tap(await cornerOf(card(page, '7C')));
    await page.waitForTimeout(3600);
    expect([await codesOf(page, '.selected'), await movesOf(page, 2)]).toEqual([['7C'], []]);
  });

  it('says so if the chance goes all the same', async () => {
    const [page, finger] = await atChance({ reactionSeconds: 1.5 });
    await finger.tap(await cornerOf(card(page, '7C')));
    await page.getByText('Too late: that chance has gone.').first().waitFor();
    expect(await movesOf(page)).toEqual([]);
  });
});

it.each([
  ['as an ordinary turn', '7C', ['2D', '9D', 'KD']],
  ['as picking up the pile', undefined, ['KD', '9D', '8D']],
])('does not take taps that come too late %s', async (_, code, hand) => {
  const [page, finger] = await atChance({ isByHand: true }, hand);
  await page.waitForTimeout(1200);
  const press = await centreOf(page.locator('.dock .primary'));
  const taps = code
    ? [await cornerOf(card(page, '7C')), await cornerOf(card(page, '7D')), press]
    : [press];
  await page.evaluate((code) => window.game.play(2, { type: 'play', cards: [code] }), hand[0]);
  for (const point of taps) await Promise.all([finger.tap(point), page.waitForTimeout(300)]);
  expect([await movesOf(page), await status(page)]).toEqual([
    [],
    'Too late: that chance has gone.',
  ]);
});
