// The workbench, on a game whose file is changed as an author would change it.
import { createGame } from 'cardtable';
import { expect, it } from 'vitest';
import { SEVENS, placeOf, project, sevensWith } from '../cli/support/project.js';
import { sevens } from '../cli/support/sevens.js';
import { programWriter } from '../support/samples.js';
import { PAUSE, axeViolations, button, card, codesOf, sized, usePages } from './support/pages.js';

const { visit } = usePages();
const writeProgram = programWriter();

async function openBench({
  code = SEVENS,
  args = ['--seed', 'friday'],
  made = project(code),
  size = sized(1280, 800),
} = {}) {
  const url = await made.start(['dev', '--port', '0', ...args]).said(/http:\S+/);
  const page = await visit(url, size);
  const shows = (selector) =>
    expect.poll(
      () =>
        page
          .locator(selector)
          .allTextContents()
          .then((texts) => texts.join(' ')),
      { timeout: 20_000 },
    );
  return { page, shows, save: (text) => made.write('sevens.ts', text) };
}

/** Seat 0 is dealt the first of each pair. */
async function stack({ page, shows }, cards = '7S 8S 9S 7H') {
  await button(page, 'Set up').click();
  await page.getByLabel('Stack the deck').fill(cards);
  await button(page, 'Deal').click();
  await button(page, 'Timeline').click();
  await shows('output').toBe('Move 0 of 0');
}

async function lay({ page }, ...codes) {
  for (const code of codes) {
    await page.waitForTimeout(PAUSE);
    await card(page, code).click({ position: { x: 6, y: 12 } });
  }
}

const TO_THE_RULE = "card.rank === '7' ||";

it('keeps the game when its file is saved, and stops where a move is now refused', async () => {
  const bench = await openBench();
  const { page, shows, save } = bench;
  await stack(bench);
  await lay(bench, '7S', '8S', '9S', '7H');
  await shows('output').toBe('Move 4 of 4');

  save(sevensWith("id: 'sevens',", "id: 'sevens', title: 'Fan Tan',"));
  await shows('h1').toBe('Fan Tan');
  await shows('output').toBe('Move 4 of 4');

  save(sevensWith(TO_THE_RULE, "card.code === '7S' || card.rank === '6' ||"));
  await shows('.halt').toMatch(/before move 4, seat 1: lay 7♥\. .*Lay a seven/);
  await shows('output').toBe('Move 3 of 3');

  const broken = sevensWith('deal(26, t.hand);', 'deal(26, t.hand;');
  save(broken);
  await shows('.mistake').toContain(placeOf(broken, 'deal(26'));
  expect(await codesOf(page, '.own .card')).toContain('7H');

  const endless = sevensWith(
    't.stock.deal(26, t.hand);',
    'while (t.stock.size > 0) t.vars.passes++;',
  );
  save(endless);
  await shows('.mistake').toMatch(new RegExp(`loop does not end.*${placeOf(endless, 'while (')}`));

  save(SEVENS);
  await shows('output').toBe('Move 4 of 4');
  await shows('.notices').toBe('');
  await page.reload();
  await shows('output').toBe('Move 4 of 4');
});

it('scrubs the timeline, and branches from the past', async () => {
  const bench = await openBench();
  const { page, shows } = bench;
  await stack(bench);
  await lay(bench, '7S', '8S', '9S');
  await page.getByRole('slider').fill('1');
  await shows('output').toBe('Move 1 of 3');
  await lay(bench, '7H');
  await shows('output').toBe('Move 2 of 2');
  await shows('.steps b').toBe('The deal 1. Seat 0: lay 7♠ 2. Seat 1: lay 7♥');
  await page.getByLabel('Other branches').selectOption({ index: 1 });
  await shows('.steps b').toContain('3. Seat 0: lay 9♠');
});

it('says why not, what a seat knows, what the bot thinks, and what a move changed', async () => {
  const bench = await openBench();
  const { page, shows } = bench;
  await stack(bench, '2S 7S 3S 7H 4S 7D 5S 7C');
  await button(page, 'Why not?').click();
  await shows('[data-move=lay]').toMatch(
    new RegExp(`ruled out.*Lay a seven.*2♠.*${placeOf(SEVENS, '.rule(')}`),
  );
  await shows('[data-move=pass] h2').toBe('pass on offer');
  await button(page, 'Bot: one move').click();
  await shows('[data-move=pass]').toMatch(new RegExp(`ruled out.*${placeOf(SEVENS, '.when(')}`));
  await button(page, 'Bot').click();
  await expect.poll(() => page.locator('tbody tr').count(), { timeout: 20_000 }).toBe(4);

  // With two players, seat 1 can tell that seat 0 holds the other 26.
  await button(page, 'Knows').click();
  await button(page.locator('aside'), '2♠').click();
  await shows('.obstacle').toContain('For seat 1 it could be any of these 26');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Timeline').click();
  await shows('.change').toBe('passes: 0 → 1');
});

it('shows each seat only its own cards, and all of them in the whole truth', async () => {
  const { page, shows } = await openBench({ args: ['--seed', 'friday', '--players', '4'] });
  const { hand } = createGame(sevens, { seed: 'friday', players: 4 }).position().zones;
  await page.getByLabel('Show').selectOption('all');
  await page.getByLabel('Phone').check();
  for (const [seat, codes] of hand.entries())
    await expect
      .poll(async () =>
        (
          await codesOf(page, `figure[data-seat="${seat}"] [data-card]:not([data-card="??"])`)
        ).sort(),
      )
      .toEqual([...codes].sort());
  await page.getByLabel('Show').selectOption('truth');
  await expect.poll(() => page.locator('.truth .chip').count()).toBe(52);
  await page.getByLabel('Seat 0', { exact: true }).check();
  await page.getByLabel('Seat 1', { exact: true }).check();
  await shows('output').toBe('Move 2 of 2');
});

it('copies a test that reaches the moment', async () => {
  const bench = await openBench({ size: sized(390, 844) });
  await stack(bench);
  await lay(bench, '7S', '8S');
  await button(bench.page, 'Copy as test').click();
  const code = await bench.page.getByLabel('Its code').inputValue();
  expect(code).toContain("game.play(1, { type: 'lay', card: '8S' });");
  const runnable = code
    .replace(
      "import { expect, it } from 'vitest';",
      "import { expect } from 'vitest';\nconst it = (_, run) => run();",
    )
    .replace('./sevens.js', '../../test/cli/support/sevens.js');
  await import(writeProgram('copied', runnable));
});

it('opens the save that check leaves, at the move that throws', async () => {
  const code = sevensWith('t.vars.passes++', 't.vars.pas.count++');
  const made = project(code);
  await made.run('check');
  const { shows } = await openBench({ made, args: ['--save', 'sevens.fault.save.json'] });
  await shows('.halt').toMatch(
    new RegExp(`pass\\. .*reading 'count'.*${placeOf(code, 'pas.count')}`),
  );
});

it.each(['idiot', 'holdem'])('opens %s with every panel', async (id) => {
  const { page, shows } = await openBench({ args: [id] });
  await button(page, 'Bot: one move').click();
  await shows('output').toBe('Move 1 of 1');
  for (const name of ['Why not?', 'Knows', 'Bot', 'Set up']) {
    await button(page, name).click();
    await page.waitForTimeout(PAUSE);
    await shows('.notices, .problem').toMatch(/^ *$/);
  }
  await button(page, 'Start from this position').click();
  await shows('output').toBe('Move 0 of 0');
});
