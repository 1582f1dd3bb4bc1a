import { createGame, createRandom, loadGame, playGame } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { holdem, klondike } from 'cardtable/games';
import { idiot } from 'cardtable/idiot';
import { quickBot } from 'cardtable/kit';
import { mauMau, mauMauMatch } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import {
  CLEAVER,
  KLONDIKE,
  choose,
  dialog,
  entryOf,
  faces,
  goTo,
  notice,
  playedGame,
  queryOf,
  storage,
  store,
  storedGames,
  tap,
  turnCard,
  unfinished,
} from '../support/app.js';
import { axeViolations, button, sized, usePages } from '../support/pages.js';

const { visit } = usePages('example');

const waste = (page) => faces(page, '[data-place=waste]');
const resume = (page, title) => page.getByRole('button', { name: `Continue ${title}` });

async function visitWith(items, query = '', options = {}) {
  const page = await visit('example/', options);
  await store(page, items);
  await goTo(page, query);
  return page;
}

/** Klondike with these seeds, a few moves in. */
async function patiences(count) {
  const items = {};
  for (let seed = 0; seed < count; seed++) {
    const game = await playedGame(klondike, { seed: `${seed}` }, 3);
    Object.assign(items, entryOf(seed, KLONDIKE.replace('friday', seed), game.save()));
  }
  return items;
}

describe('a stored game', () => {
  it('resumes after a reload, from its link and from the picker, with a notice that goes', async () => {
    const page = await visit(`example/${KLONDIKE}`);
    const turned = await turnCard(page);
    await page.reload();
    await notice(page).getByText('Resumed where you left off.').waitFor();
    expect(await waste(page)).toEqual(turned);
    await page.locator('.notice').waitFor({ state: 'detached', timeout: 8000 });
    await goTo(page, '?seed=friday&game=klondike');
    expect(await waste(page)).toEqual(turned);
    await tap(button(page, 'All games'));
    await resume(page, 'Klondike').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await tap(resume(page, 'Klondike'));
    expect(await waste(page)).toEqual(turned);
  });

  it('stays however many others there are, until the player removes it', async () => {
    const items = await patiences(30);
    const page = await visitWith(items, KLONDIKE);
    await turnCard(page);
    await choose(page, 'New deal');
    await tap(button(page, 'All games'));
    await tap(button(page, 'Show all 31'));
    expect(await storage(page)).toMatchObject(items);

    await button(page, 'Remove Klondike').first().dblclick();
    await tap(button(dialog(page), 'Cancel'));
    expect(await unfinished(page).count()).toBe(31);
    await tap(button(page, 'Remove Klondike').first());
    await tap(button(dialog(page), 'Remove'));
    expect([await unfinished(page).count(), await storage(page)]).toEqual([30, items]);
  });

  it('is not written over by an older tab', async () => {
    const older = await visit(`example/${KLONDIKE}`);
    await turnCard(older);
    const newer = await older.context().newPage();
    await newer.goto(older.url());
    await turnCard(newer);
    const turned = await turnCard(newer);
    const before = await storedGames(newer);
    await tap(button(older, 'Turn'));
    await notice(older).getByText('another tab').waitFor();
    expect([await waste(older), await storedGames(older)]).toEqual([turned, before]);
  });

  it('that no longer loads is kept, and costs no other', async () => {
    const items = {
      ...(await patiences(1)),
      ...entryOf('new', CLEAVER, { ...createGame(cleaver).save(), rulesVersion: 99 }),
      'cardtable:game:torn': '{"query":',
      'cardtable games': '[null',
      'cardtable:record:klondike': '[[',
      'cardtable:setup:klondike': '"?draw=7"',
    };
    const page = await visitWith(items, CLEAVER);
    await notice(page).getByText('no longer loads').waitFor();
    await expect
      .poll(() => faces(page, '[data-place=hand-0]'))
      .toEqual(createGame(cleaver, { seed: 'friday' }).view(0).hands[0]);
    await tap(page.locator('.offered').first());
    await tap(button(page, 'All games'));
    await tap(button(page, 'Show all 5'));
    expect(await page.getByText('cannot be read').count()).toBe(2);
    await tap(page.locator('[data-game=klondike]'));
    expect([queryOf(page).game, queryOf(page).draw]).toEqual(['klondike', undefined]);
    await page.goBack();
    await tap(resume(page, 'Klondike'));
    await notice(page).getByText('Resumed').waitFor();
    expect(await storage(page)).toMatchObject(items);
  });
});

describe('a storage', () => {
  it('that is forbidden costs only the reload', async () => {
    const page = await visit('example/');
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Forbidden', 'SecurityError');
        },
      }),
    );
    await goTo(page, KLONDIKE);
    const turned = await turnCard(page);
    await notice(page).getByText('until you close the page').waitFor();
    await tap(button(page, 'All games'));
    await tap(resume(page, 'Klondike'));
    expect(await waste(page)).toEqual(turned);
  });

  it('that is full loses no game, and the player can make room', async () => {
    const done = { query: CLEAVER, save: 'x'.repeat(5000), isOver: true };
    const items = { ...(await patiences(1)), 'cardtable:game:done': JSON.stringify(done) };
    const page = await visitWith(items, KLONDIKE);
    await page.evaluate(() => {
      for (let size = 1 << 22, n = 0; size > 0; n++) {
        try {
          localStorage.setItem(`filler ${n}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await turnCard(page);
    await notice(page).getByText('no room').waitFor();
    expect((await storedGames(page)).length).toBe(2);
    await tap(button(page, 'Make room'));
    await tap(button(page, 'Remove the finished games'));
    await tap(button(dialog(page), 'Remove'));
    const turned = await turnCard(page);
    await page.reload();
    expect([await waste(page), (await storedGames(page)).map(({ query }) => query)]).toEqual([
      turned,
      [KLONDIKE.replace('friday', 0), KLONDIKE],
    ]);
  });
});

describe('a mangled link', () => {
  it.each([
    [`game=${encodeURIComponent('<img src=x>')}`, 'There is no game “<img src=x>” here.'],
    ['game=idiot&players=many', 'Idiot is for 2 to 10 players, not for “many”.'],
    ['game=hearts&players=3', 'Hearts is for 4 players, not for “3”.'],
    ['game=idiot&preset=constructor', 'Idiot has no variant “constructor”.'],
    ['game=idiot&packs=3', 'These house rules do not work: “Packs”'],
    ['game=idiot&effects=%7B%22', 'These house rules do not work: “Special cards”'],
    ['table=0123', 'This page has no play with friends.'],
  ])('?%s leads to the picker, with a word', async (query, words) => {
    const page = await visit(`example/?${query}`);
    await notice(page).getByText(words).waitFor();
    expect([await page.locator('img').count(), queryOf(page)]).toEqual([0, {}]);
    await page.locator('.tile').first().waitFor();
  });

  it('deals if it can, and passes over what another site has added', async () => {
    const page = await visit('example/?game=hearts&seed=a&colour=red&bot=wise&utm_source=x');
    await expect.poll(() => faces(page)).toHaveLength(13);
    expect(await notice(page).textContent()).toBe(
      'This game has no setting “colour”. There are no bots “wise”, so these are the normal ones.',
    );
  });
});

describe('the end of a game', () => {
  it('counts once in the record, whatever is undone or reloaded, and deals again', async () => {
    // The first seed that seat 0 wins with the last move, and has no other move to make.
    let game;
    for (let seed = 0; !game; seed++) {
      const played = await playedGame(idiot, { players: 2, seed: `${seed}` });
      const isWon = played.result.winners.includes(0) && played.moves.at(-1).seat === 0;
      played.undo();
      if (isWon && played.view(0).seats[0].hand.length === 0 && played.legalMoves(0).length === 1)
        game = played;
    }
    const query = `?game=idiot&preset=idiot&players=2&bot=easy&seed=${game.seed}`;
    const page = await visitWith(entryOf('won', query, game.save()), query, sized(320, 568));
    await tap(page.locator('.own .offered').first());
    await tap(button(page, 'Undo'));
    await tap(page.locator('.own .offered').first());
    await button(page, 'Play again').waitFor();
    await page.reload();
    await notice(page).getByText('finished this game earlier').waitFor();
    await choose(page, 'Your record');
    await dialog(page).getByRole('row', { name: 'Idiot 1 1 1 1' }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await tap(button(dialog(page), 'Close'));

    await tap(button(page, 'Play again'));
    expect(queryOf(page)).toMatchObject({ bot: 'easy', seed: expect.stringMatching(/^\d{4,}$/) });
    await tap(button(page, 'All games'));
    await page.getByText('Won 1 of 1').waitFor();
    expect(await unfinished(page).count()).toBe(0);
  });

  it.each([
    [mauMauMatch, 6, (view) => view.rounds.reduce((sum, [score]) => sum + score, 0) > 81],
    [holdem, 6, (view) => view.eliminated?.flat().includes(0)],
    [idiot, 6, (view) => view.out.includes(0)],
  ])('comes within two seconds of "Skip to the result", case %#', async (rules, players, isOut) => {
    let game;
    for (let seed = 0; !game; seed++) {
      const tried = createGame(rules, { players, seed: `${seed}` });
      const bots = Array(players).fill(quickBot(rules));
      while (!tried.result && !isOut(tried.view(0))) await playGame(tried, bots, { maxMoves: 1 });
      const { moveCount } = tried;
      await playGame(tried, bots);
      if (tried.moveCount < moveCount + 150) continue;
      tried.undoTo(moveCount);
      game = tried;
    }
    const query = `?game=${rules.id}&players=${players}&bot=strong&seed=${game.seed}`;
    const page = await visitWith(entryOf('out', query, game.save()));
    await tap(page.getByRole('button', { name: 'Continue' }));
    await tap(button(page, 'Skip to the result'));
    await button(page, 'Play again').waitFor({ timeout: 2000 });
    const [{ save, isOver }] = await storedGames(page);
    expect([isOver, loadGame(rules, save).result !== null]).toEqual([true, true]);
  });
});

it('gives the player seconds to jump in', async () => {
  const page = await visit('example/');
  const options = { jumpIn: true };
  const random = createRandom('chance');
  const game = createGame(mauMau, { players: 4, seed: 'j9', options });
  const hasChance = () => !game.mustMove(0) && game.legalMoves(0).length > 0;
  while (!hasChance()) game.play(game.turn, random.pick(game.legalMoves(game.turn)));
  await store(page, entryOf('chance', '?game=mau-mau&players=4&bot=easy&seed=j9', game.save()));
  await goTo(page, '');
  await tap(resume(page, 'Mau Mau'));
  const movesMade = async () => JSON.parse((await storedGames(page))[0].save).moves.length;
  await page.waitForTimeout(1800);
  expect(await movesMade()).toBe(game.moveCount);
  await expect.poll(movesMade, { timeout: 9000 }).toBeGreaterThan(game.moveCount);
});
