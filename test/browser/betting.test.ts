// Numbers to set and seats that go out, in One-card poker.
import { describe, expect, it } from 'vitest';
import {
  PAUSE,
  axeViolations,
  button,
  clickAtOnce,
  clippedTexts,
  movesOf,
  sized,
  status,
  usePages,
} from './support/pages.js';

const { sitDownAgain } = usePages('blank');

const raise = (by) => ({ type: 'raise', by });

/** One card for each seat, in order. Seat 0 speaks first, and has 49 chips after the ante. */
function sitDown(cards, { table, ...settings } = {}, size = undefined) {
  const stacked = cards.split(' ');
  const deal = { players: stacked.length, position: { zones: {}, stacked } };
  return sitDownAgain(
    'one-card-poker',
    { ...deal, bots: false, ...settings, table: { pace: 0, ...table } },
    size,
  );
}

const playOn = (page, ...moves) =>
  page.evaluate(
    (moves) => moves.forEach((move) => window.game.play(window.game.turn, move)),
    moves,
  );
const [CALL, FOLD] = [{ type: 'call' }, { type: 'fold' }];

describe('a number', () => {
  async function beginRaise(size) {
    const page = await sitDown('KS AH 2C', {}, size);
    await button(page, 'Raise…').click();
    await page.waitForTimeout(PAUSE);
    return [page, page.getByRole('slider'), page.getByRole('spinbutton')];
  }

  it('is set by a suggestion, the slider or the field, which keep in step', async () => {
    const [page, slider, field] = await beginRaise(sized(320, 568));
    const shown = async () => [
      await slider.getAttribute('aria-valuetext'),
      await field.inputValue(),
      await page.textContent('.dock .primary'),
    ];
    expect(await status(page)).toBe('Raise: choose a number from 1 to 49.');
    await button(page, 'The pot').click();
    expect(await shown()).toEqual(['3', '3', 'Raise by 3']);
    await slider.press('End');
    await slider.press('ArrowLeft');
    expect(await shown()).toEqual(['48', '48', 'Raise by 48']);
    await field.fill('');
    await field.pressSequentially('17');
    expect(await shown()).toEqual(['17', '17', 'Raise by 17']);
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Raise by 17').click();
    expect(await movesOf(page)).toEqual([raise(17)]);
  });

  it('is refused with its range if it is too large, a fraction or missing', async () => {
    const [page, , field] = await beginRaise();
    for (const text of ['50', '3', '2.5', '']) {
      await field.fill(text);
      if (text === '3') continue;
      await field.press('Enter');
      expect([await page.textContent('.refusal'), await movesOf(page)]).toEqual([
        expect.stringMatching(/a number from 1 to 49\.$/),
        [],
      ]);
    }
    await button(page, 'The pot').click();
    expect(await field.inputValue()).toBe('3');
  });

  it('is confirmed by Enter, of which a second press does nothing', async () => {
    const page = await sitDown('KS 2C', { bots: true });
    await button(page, 'Raise…').focus();
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Enter');
    expect(await movesOf(page)).toEqual([]);
    await page.waitForTimeout(PAUSE);
    for (const key of ['ArrowRight', 'Enter', 'Enter']) await page.keyboard.press(key);
    expect([await movesOf(page), await status(page)]).toEqual([[raise(2)], 'The pot goes to you.']);
  });

  it('is not confirmed by a double click on the button that asks for it', async () => {
    const page = await sitDown('KS AH');
    await clickAtOnce(button(page, 'Raise…'), { clickCount: 2 });
    expect([await page.getByRole('slider').count(), await movesOf(page)]).toEqual([1, []]);
  });
});

it('selects no text on a double click on a button', async () => {
  const page = await sitDown('KS AH');
  await clickAtOnce(button(page, 'Check'), { clickCount: 2 });
  expect([await movesOf(page), await page.evaluate(() => `${getSelection()}`)]).toEqual([
    [{ type: 'check' }],
    '',
  ]);
});

it('dims a seat that has folded, and says "out" only of one that is broke', async () => {
  const page = await sitDown('AS 3H 2C');
  const seatsWith = (selector) =>
    page.locator(selector).evaluateAll((seats) => seats.map(({ dataset }) => dataset.seat));
  await playOn(page, raise(49), FOLD);
  expect([await seatsWith('.sits-out'), await seatsWith('.seat.out')]).toEqual([['1'], []]);
  await playOn(page, CALL);
  expect(await page.locator('.sheet td:nth-child(3)').allTextContents()).toEqual([
    '51',
    '−1',
    '−50',
  ]);
  await page.waitForTimeout(PAUSE);
  await button(page, 'Next round').click();
  expect([
    await seatsWith('.sits-out'),
    await seatsWith('.seat.out'),
    await page.locator('.out .plate > span').allTextContents(),
  ]).toEqual([[], ['2'], expect.arrayContaining(['0 chips', 'out'])]);
});

it('lets a player who is broke skip to the result, and not one who has only folded', async () => {
  const folded = await sitDown('AS 3H 2C', { seat: 1 });
  await playOn(folded, raise(1), FOLD);
  expect(await folded.locator('.dock .button').count()).toBe(0);

  const page = await sitDown('3S AH 2C');
  await playOn(page, raise(49), CALL, FOLD);
  await button(page, 'Skip to the result').click();
  expect([await status(page), await page.locator('.dock .button').count()]).toEqual([
    'You are out. The others play on.',
    0,
  ]);
  await page.evaluate(async () => {
    const { quickBot } = window.findOffering('one-card-poker');
    await window.core.playGame(window.game, Array(3).fill(quickBot));
  });
  await page.locator('.verdict', { hasText: 'Game over' }).waitFor();
  expect(await page.locator('.sheet td:last-child').allTextContents()).toEqual([
    '150 chips',
    '0 chips',
    '0 chips',
  ]);
});

it.each([
  [320, 568],
  [390, 844],
])('shows all that six plates say at %i×%i', async (width, height) => {
  const names = ['Fox', 'Owl', 'Hare', 'Bartholomew', 'Wren', 'Otter'];
  const page = await sitDown('AS 3H 2C 4D 5D 6D', { names }, sized(width, height));
  expect(await clippedTexts(page)).toEqual([]);
  await playOn(page, raise(49), FOLD, CALL, CALL, FOLD, CALL);
  await button(page, 'Next round').click();
  expect(await page.locator('[data-seat="3"] .plate > span').allTextContents()).toEqual([
    '0 chips',
    'out',
    'away',
  ]);
  expect(await clippedTexts(page)).toEqual([]);
});
