// Cards are dragged and tapped with a finger, on a phone.
import { describe, expect, it } from 'vitest';
import {
  PAUSE,
  PHONE,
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

const lying = (page, code) => page.locator(`.card[data-card="${code}"]`);
const zone = (page, key) => page.locator(`[data-place=${key}]`);
const litPlaces = (page) =>
  page
    .locator('.target.offered')
    .evaluateAll((all) => all.map((target) => target.parentElement.dataset.place));

async function withFinger(id, settings) {
  const page = await sitDown(id, settings, PHONE);
  await page.waitForTimeout(settings.position ? 0 : 1800);
  return [page, await fingerOn(page)];
}

describe('in Klondike', () => {
  const column = [['8S', '7H'], ['9H'], ['9D'], ['AC'], ['5C'], ['6D'], ['KS']];
  const faceUp = column.flatMap((cards, slot) =>
    cards.map((_, index) => ({ zone: 'column', slot, index })),
  );
  const position = { zones: { stock: ['2D', '3D'], column }, faceUp };
  const start = () => withFinger('klondike', { position });
  const build = (card, zone, slot) => ({ type: 'build', card, to: { zone, slot } });

  it('a run lights the columns that take it, and goes where it is dropped', async () => {
    const [page, finger] = await start();
    await finger.press(await cornerOf(lying(page, '8S')));
    await finger.moveTo(await cornerOf(lying(page, '9D')));
    expect(await page.locator('.carried .ghost').count()).toBe(2);
    expect((await litPlaces(page)).filter((key) => key !== 'stock')).toEqual([
      'column-1',
      'column-2',
    ]);
    await finger.lift();
    await expect.poll(() => movesOf(page)).toEqual([build('8S', 'column', 2)]);
    expect(await codesOf(page, '[data-place=column-2] .card')).toEqual(['9D', '8S', '7H']);
  });

  it.each(['8S', '5C'])("a wrong drop of %s goes back, with the rule's reason", async (code) => {
    const [page, finger] = await start();
    await finger.drag(lying(page, code), lying(page, 'KS'));
    expect(await status(page)).toContain('one rank higher, and of the other colour');
    await page.locator('.carried').waitFor({ state: 'detached' });
    expect([await movesOf(page), await page.locator('.lifted, .selected').count()]).toEqual([
      [],
      0,
    ]);
  });

  it('a card that is dropped on the stock, or on bare felt, makes no move', async () => {
    const [page, finger] = await start();
    await finger.drag(lying(page, '5C'), zone(page, 'stock'));
    await page.waitForTimeout(PAUSE);
    await finger.press(await cornerOf(lying(page, '5C')));
    await finger.moveTo({ x: 200, y: 2 });
    await finger.lift();
    expect(await movesOf(page)).toEqual([]);
  });

  it('a tap on a card that has one move makes it, even if the finger slips', async () => {
    const [page, finger] = await start();
    const { x, y } = await centreOf(lying(page, '5C'));
    await finger.press({ x, y });
    await finger.moveTo({ x: x + 9, y: y + 5 }, 2);
    await finger.lift();
    await expect.poll(() => movesOf(page)).toEqual([build('5C', 'column', 5)]);
  });

  it('a double tap sends an ace home, and makes no other move', async () => {
    const [page, finger] = await start();
    const point = await centreOf(lying(page, 'AC'));
    for (let taps = 0; taps < 2; taps++) await finger.tap(point);
    await expect.poll(() => movesOf(page)).toEqual([build('AC', 'home', 0)]);
  });

  it('a tap on another movable card picks that instead', async () => {
    const [page, finger] = await start();
    await finger.tap(await cornerOf(lying(page, '8S')));
    await page.waitForTimeout(PAUSE);
    await finger.tap(await centreOf(lying(page, '5C')));
    await expect.poll(() => codesOf(page, '.selected')).toEqual(['5C']);
    expect(await movesOf(page)).toEqual([]);
  });

  it('eight taps on the stock, 300 ms apart, turn eight cards', async () => {
    const [page, finger] = await withFinger('klondike', { options: { draw: 1 } });
    const point = await centreOf(zone(page, 'stock'));
    for (let taps = 0; taps < 8; taps++)
      await Promise.all([finger.tap(point), page.waitForTimeout(300)]);
    expect(await movesOf(page)).toEqual(Array(8).fill({ type: 'turn' }));
  });

  it('tapping Turn through the last pass moves no button, and gives nothing up', async () => {
    const [page, finger] = await withFinger('klondike', {
      position,
      options: { draw: 1, passes: 1 },
    });
    const [turn, giveUp] = [
      await centreOf(button(page, 'Turn')),
      await centreOf(button(page, 'Give up')),
    ];
    for (let taps = 0; taps < 5; taps++)
      await Promise.all([finger.tap(turn), page.waitForTimeout(400)]);
    expect(await movesOf(page)).toEqual([{ type: 'turn' }, { type: 'turn' }]);
    expect(await centreOf(button(page, 'Give up'))).toEqual(giveUp);
  });
});

it.each(['klondike', 'free-cell'])(
  '%s is won by touch alone',
  async (id) => {
    const options = id === 'klondike' ? { draw: 1 } : { deal: 3 };
    const [page, finger] = await withFinger(id, { options, seed: 1, table: { pace: 40 } });
    const plan = () =>
      page.evaluate((id) => {
        const { snapshot } = window.client;
        if (snapshot.result) return {};
        const move = window
          .findOffering(id)
          .quickBot({ ...snapshot, random: window.core.createRandom(1) });
        return { move, count: snapshot.moveCount };
      }, id);
    for (let tries = 0; ; tries++) {
      expect(tries).toBeLessThan(400);
      const { move, count } = await plan();
      if (!move) break;
      expect(move.type).not.toBe('giveUp');
      if (move.to)
        await finger.drag(lying(page, move.card), zone(page, `${move.to.zone}-${move.to.slot}`));
      else await finger.tap(await centreOf(zone(page, 'stock')));
      // The table sends cards home by itself, and then the plan is made again.
      await page
        .waitForFunction((count) => window.game.moveCount > count, count, { timeout: 600 })
        .catch(() => {});
      await page.waitForTimeout(40);
    }
    await page.locator('.verdict', { hasText: 'You won' }).waitFor();
  },
  240_000,
);

describe('in Hearts', () => {
  const position = {
    zones: {
      hand: [
        ['5C', '9C', 'KH'],
        ['6C', '2D', '3D'],
        ['7C', '4D', '5D'],
        ['6D', '7D'],
      ],
      trick: ['8C'],
    },
    turn: 0,
  };
  const start = (more) => withFinger('hearts', { position, bots: false, ...more });
  const hand = (page) => codesOf(page, '.own .hand .card');

  it('a card is played by dragging it to the middle', async () => {
    const [page, finger] = await start();
    await finger.drag(card(page, '9C'), zone(page, 'trick'));
    await expect.poll(() => movesOf(page)).toEqual([{ type: 'play', card: '9C' }]);
  });

  it('one that does not follow suit goes back', async () => {
    const [page, finger] = await start();
    await finger.drag(card(page, 'KH'), zone(page, 'trick'));
    expect([await status(page), await movesOf(page)]).toEqual(['Follow suit.', []]);
  });

  it('one that is lifted and put back is not played', async () => {
    const [page, finger] = await start();
    const home = await cornerOf(card(page, '9C'));
    await finger.press(home);
    for (const point of [await cornerOf(zone(page, 'trick')), home]) await finger.moveTo(point);
    await finger.lift();
    await page.waitForTimeout(PAUSE);
    expect([await movesOf(page), await hand(page)]).toEqual([[], ['5C', '9C', 'KH']]);
  });

  it("the hand is reordered, also in another's turn and by keys, and sorted again", async () => {
    const [page, finger] = await start({ position: { ...position, turn: 1 } });
    await finger.drag(card(page, 'KH'), card(page, '5C'));
    expect(await hand(page)).toEqual(['KH', '5C', '9C']);
    await card(page, '9C').press('Shift+ArrowLeft');
    expect(await hand(page)).toEqual(['KH', '9C', '5C']);
    await button(page, 'Sort').click();
    expect([await hand(page), await movesOf(page)]).toEqual([['5C', '9C', 'KH'], []]);
  });
});

it('drags with a mouse too, and a wild card then asks for its wish', async () => {
  const position = { hands: [['JC', 'KD', 'KH'], ['9S']], pile: ['6S'], stock: ['2C'], turn: 0 };
  const page = await sitDown('mau-mau', { position, bots: false });
  await card(page, 'JC').dragTo(zone(page, 'pile'), { force: true });
  await page.waitForTimeout(PAUSE);
  await button(page, '♥ hearts').click();
  expect(await movesOf(page)).toEqual([{ type: 'play', card: 'JC', suit: 'hearts' }]);
});

it("a hand of Hold'em for six is played by touch, with a raise from the slider", async () => {
  const [page, finger] = await withFinger('holdem', { players: 6, table: { pace: 100 } });
  const tapButton = async (name) => {
    const found = page.getByRole('button', { name }).first();
    await found.waitFor();
    await page.waitForTimeout(PAUSE);
    await finger.tap(await centreOf(found));
  };
  await tapButton('Raise…');
  await page.waitForTimeout(PAUSE);
  await finger.tap(await centreOf(page.locator('[type=range]')));
  const to = Number(await page.inputValue('[type=number]'));
  await tapButton(new RegExp(`^Raise.* ${to}$`));
  while ((await page.locator('.sheet').count()) === 0) {
    const isAsked = (await page.getByRole('button', { name: /^(Check|Call)/ }).count()) > 0;
    await (isAsked ? tapButton(/^(Check|Call)/) : page.waitForTimeout(200));
  }
  // Half of a stack of 200, give or take the width of a finger.
  expect([to > 80 && to < 125, (await movesOf(page))[0]]).toEqual([true, { type: 'raise', to }]);
});
