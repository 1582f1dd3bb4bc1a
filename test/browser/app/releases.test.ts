// The links and stored games that the pages of earlier releases wrote. Those pages are built from the git history.
import { rmSync } from 'node:fs';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { hasRelease, importRelease, scratchFolder } from '../../support/releases.js';
import {
  faces,
  goTo,
  notice,
  storage,
  store,
  storedGames,
  tap,
  unfinished,
} from '../support/app.js';
import { codesOf, usePages } from '../support/pages.js';

describe.skipIf(!hasRelease('0.1.0'))('what was left by', () => {
  const { visit } = usePages('example', '0.1.0', '0.2.0');
  const folder = scratchFolder('app-releases');
  afterAll(() => rmSync(folder, { recursive: true }));

  const upgrade = (page, query) => page.goto(new URL(`../example/${query}`, page.url()).href);
  const oldList = async (page) => JSON.parse((await storage(page))['cardtable games'] ?? '[]');

  it.each(['0.1.0', '0.2.0'])('the page of %s resumes, and goes on', async (version) => {
    const page = await visit(`${version}/?game=cleaver&seed=friday`);
    await tap(page.locator('.cell.playable, .offered').first());
    await expect.poll(() => codesOf(page, '.cell .card'), { timeout: 9000 }).toHaveLength(2);
    const [board, { search }] = [(await codesOf(page, '.cell .card')).sort(), new URL(page.url())];
    await expect.poll(async () => JSON.parse((await oldList(page))[0][1]).moves).toHaveLength(2);

    for (const query of [search, '?game=cleaver&seed=friday']) {
      await upgrade(page, query);
      expect([await faces(page, '.cell'), await notice(page).textContent()]).toEqual([
        board,
        'Resumed where you left off.',
      ]);
    }
    await goTo(page, '');
    await tap(page.getByRole('button', { name: 'Continue Cleaver' }));
    await tap(page.locator('.offered').first());
    await expect.poll(() => faces(page, '.cell'), { timeout: 9000 }).toHaveLength(4);
    await goTo(page, '');
    await expect.poll(() => unfinished(page).count()).toBe(1);
    expect([await oldList(page), (await storedGames(page)).length]).toEqual([[], 1]);
  });

  it.each([
    '?seed=s45',
    '?game=mau-mau&preset=prsi&players=3&bot=random&seed=q1+',
    '?game=mau-mau-match&seed=7',
  ])('0.1.0 as the link %s deals the same cards', async (query) => {
    const page = await visit(`0.1.0/${query}`);
    await expect.poll(() => oldList(page)).toHaveLength(1);
    const [[written, save]] = await oldList(page);
    const old = await importRelease(
      '0.1.0',
      ['cardtable', './examples/common/catalogue.ts'],
      `${folder}/first`,
    );
    const dealt = { ...JSON.parse(save), moves: [] };
    const view = old.loadGame(old.findOffering(dealt.game).rules, dealt).view(0);
    const hand = (view.round ?? view).seats?.[0].hand ?? (view.round ?? view).hands[0];
    for (const link of [query, written]) {
      const fresh = await visit(`example/${link}`);
      await expect.poll(() => faces(fresh, '[data-place=hand-0]')).toEqual(hand.toSorted());
    }
  });

  it(
    '0.2.0 for each of its games deals the same cards, and resumes',
    { timeout: 240_000 },
    async () => {
      const modules = ['common/catalogue', 'browser/link', 'browser/saved-games'];
      const old = await importRelease(
        '0.2.0',
        ['cardtable', ...modules.map((name) => `./examples/${name}.ts`)],
        `${folder}/second`,
      );
      const queries = [
        ...old.offerings.map(({ rules }) => `game=${rules.id}`),
        'game=idiot&preset=shithead&players=4&bot=strong&completeFour=true&wild=["2","3"]',
        'game=mau-mau-match&players=4&jumpIn=true&limit=null',
        'game=auction&preset=short&bot=random',
      ];
      const page = await visit('example/');
      /** Every word of the player's view and events, and so every card that they have seen. */
      const seenIn = (game) =>
        new Set(
          JSON.stringify([game.view(0), game.events(0)])
            .split('"')
            .filter((text) => text !== '??'),
        );

      for (const query of queries) {
        const [link] = old.readLink(`${query}&seed=friday`);
        const game = old.deal(link);
        await page.evaluate(() => localStorage.clear());
        await goTo(page, old.toQuery(link));
        const seen = seenIn(game);
        const hand = await faces(page, link.players === 1 ? '.zone' : '.own');
        expect(
          [hand.filter((code) => !seen.has(code)), await notice(page).textContent()],
          query,
        ).toEqual([[], '']);

        const bots = Array(game.players).fill(link.offering.quickBot);
        while (!game.moves.some(({ seat }) => seat === 0) || !game.mustMove(0))
          await old.playGame(game, bots, { maxMoves: 1 });
        const items = {};
        vi.stubGlobal('localStorage', {
          getItem: () => null,
          setItem: (key, text) => (items[key] = text),
        });
        old.keep([old.toQuery(link), JSON.stringify(game.save()), false]);
        vi.unstubAllGlobals();
        await store(page, items);
        await goTo(page, '');
        await goTo(page, old.toQuery(link));
        await notice(page).getByText('Resumed where you left off.').waitFor();
        const seenLater = seenIn(game);
        expect(
          (await faces(page, '.own')).filter((code) => !seenLater.has(code)),
          query,
        ).toEqual([]);
      }
    },
  );
});
