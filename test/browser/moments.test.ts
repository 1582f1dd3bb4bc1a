// What the table makes of a game's moments: a deal, a call, a score, the end of a round and of the game.
import { describe, expect, it } from 'vitest';
import {
  PAUSE,
  PHONE,
  axeViolations,
  button,
  card,
  codesOf,
  movesOf,
  sized,
  status,
  usePages,
} from './support/pages.js';

const { sitDown, visit } = usePages('blank');

const textsOf = (page, selector) => page.locator(selector).allTextContents();

/** Mounts the game's table again, as a reload does. */
const reload = (page, id, settings) =>
  page.evaluate(
    ([id, settings]) => {
      window.mounted.remove();
      window.mounted = window.ui.mountTable(
        document.body,
        window.client,
        window.findOffering(id).look,
        settings,
      );
    },
    [id, settings],
  );

/** Bots play every seat until so many rounds have ended. */
const playRounds = (page, id, count) =>
  page.evaluate(
    async ([id, count]) => {
      const { core, game, mounted, findOffering } = window;
      mounted.remove();
      const bots = Array(game.players).fill(findOffering(id).quickBot);
      const rounds = () => game.events(null).filter(({ type }) => type === 'round');
      while (rounds().length < count && !game.result)
        await core.playGame(game, bots, { maxMoves: 1 });
      return rounds();
    },
    [id, count],
  );

it('deals one card at a time, round the table, and not at all with reduced motion', async () => {
  const delaysOf = async (reducedMotion) => {
    const page = await visit('blank/', { reducedMotion });
    return page.evaluate(async () => {
      await window.sitDown('hearts', { bots: false });
      const ghosts = [
        ...document.querySelector('.cardtable').shadowRoot.querySelectorAll('.ghost'),
      ];
      return ghosts.map((ghost) => ghost.getAnimations()[0].effect.getTiming().delay);
    });
  };
  expect(new Set(await delaysOf('no-preference')).size).toBe(52);
  expect(await delaysOf('reduce')).toEqual([]);
});

it('marks the cards that were passed, until the player has moved', async () => {
  const page = await sitDown('hearts', { bots: false, table: { pace: 0 } });
  const passed = await page.evaluate(() => {
    const moves = [0, 1, 2, 3].map((seat) => window.game.legalMoves(seat)[0]);
    moves.forEach((move, seat) => window.game.play(seat, move));
    while (window.game.turn !== 0)
      window.game.play(window.game.turn, window.game.legalMoves(window.game.turn)[0]);
    return moves[3].cards;
  });
  expect((await codesOf(page, '.fresh')).sort()).toEqual([...passed].sort());
  await page
    .locator('.own .offered')
    .first()
    .click({ delay: PAUSE, position: { x: 5, y: 20 } });
  await expect.poll(() => codesOf(page, '.fresh')).toEqual([]);
});

it('has all that happened since the last move in the news, on a phone', async () => {
  const page = await sitDown('hearts', { after: 10, table: { pace: 0 } }, PHONE);
  await page
    .locator('.own .offered')
    .first()
    .click({ position: { x: 5, y: 20 } });
  await page.waitForFunction(() => window.game.turn === 0);
  const plays = await page.evaluate(() => {
    const { moves } = window.game;
    return moves.slice(moves.findLastIndex(({ seat }) => seat === 0)).length;
  });
  const news = await page.textContent('.news');
  expect([news.startsWith('You play'), news.match(/ plays? /g).length]).toEqual([true, plays]);
  expect(news).toMatch(/takes? the trick/);
});

it('keeps the rules on a wide table until they are closed', async () => {
  const page = await sitDown('hearts', { table: { pace: 0 } }, sized(1440, 900));
  await page.waitForFunction(() => window.game.moveCount === 3);
  expect(await page.getAttribute('.pages', 'aria-label')).toBe('How to play');
  await button(page, 'Close').click();
  expect(await textsOf(page, '.pages li')).toHaveLength(3);
});

it('moves the focus on from a stock that is of no more use', async () => {
  const page = await sitDown('rummy', { bots: false });
  await page.locator('[data-place=stock] .target').press('Enter');
  await page.locator('.own .card.offered:focus').waitFor();
});

describe('what is called out', () => {
  it('shows a say at its seat, for long enough to read', async () => {
    const page = await sitDown('hearts', { after: 7, bots: false });
    await page.evaluate(() => {
      const { game } = window;
      do game.play(game.turn, game.legalMoves(game.turn)[0]);
      while (game.view(0).zones.trick.length > 0);
    });
    await page.locator('.bubble', { hasText: /takes? the trick/ }).waitFor();
    await page.waitForTimeout(900);
    expect(await page.locator('.bubble').count()).toBe(1);
    await page.locator('.bubble').waitFor({ state: 'detached' });
  });

  it('shows scores one at a time, with their cards lit, and then the sheet', async () => {
    const page = await sitDown('cribbage', { bots: false, table: { pace: 100 } });
    const { seen, scored } = await page.evaluate(async () => {
      const { core, game, mounted, findOffering, ui, client } = window;
      const { look, quickBot } = findOffering('cribbage');
      mounted.remove();
      const isOver = () => game.events(0).some(({ type }) => type === 'round');
      while (!isOver()) await core.playGame(game, [quickBot, quickBot], { maxMoves: 1 });
      const last = game.moves.at(-1);
      game.undo();
      ui.mountTable(document.body, client, look, { pace: 100 });
      const from = game.eventCount;
      game.play(last.seat, last.move);
      const root = document.querySelector('.cardtable').shadowRoot;
      const seen = [];
      while (!root.querySelector('.sheet')) {
        const lit = [...root.querySelectorAll('.lit')]
          .map(({ dataset }) => dataset.card)
          .sort()
          .join();
        if (lit && lit !== seen.at(-1)) seen.push(lit);
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
      const scored = game
        .events(0, from)
        .flatMap(({ type, params }) =>
          type === 'score' && params?.cards ? [...params.cards.cards].sort().join() : [],
        );
      return { seen, scored };
    });
    expect(seen.length).toBeGreaterThan(1);
    expect(seen).toEqual(scored.filter((cards, index) => cards !== scored[index - 1]));
  });
});

describe("a round's sheet", () => {
  it('has a row for each team, survives a reload, and opens the earlier rounds', async () => {
    const page = await sitDown('spades', { bots: false }, PHONE);
    const [first, second] = await playRounds(page, 'spades', 2);
    await reload(page, 'spades');
    const figures = (selector) =>
      page
        .locator(`${selector} td:nth-child(n + 3)`)
        .evaluateAll((cells) =>
          cells.map(({ textContent }) => parseInt(textContent.replace('−', '-'))),
        );
    const ofRound = ({ scores, totals }) => [scores[0], totals[0], scores[1], totals[1]];
    expect([await textsOf(page, '.sheet tbody th'), await figures('.sheet')]).toEqual([
      ['You and Hare', 'Owl and Lynx'],
      ofRound(second),
    ]);
    const lines = await textsOf(page, '.sheet tbody tr:first-child li > b');
    expect(lines.reduce((sum, text) => sum + Number(text.replace('−', '-')), 0)).toBe(
      second.scores[0],
    );

    await button(page, 'Earlier rounds').click();
    await page.getByText('Round 1', { exact: true }).click();
    expect([await figures('details:last-child'), await axeViolations(page)]).toEqual([
      ofRound(first),
      [],
    ]);
  });

  it('does not offer the next round to a player who is out', async () => {
    const position = {
      zones: {},
      totals: [-199, 0, 199],
      stacked: ['AS', 'KS', '2C', 'AH', 'KH', '7D', 'QD', '9C', '4H', '3S', 'JC'],
    };
    const page = await sitDown('holdem', { players: 3, bots: false, position, table: { pace: 0 } });
    await page.evaluate(() => {
      const { game } = window;
      while (game.view(0).round === 0)
        game.play(
          game.turn,
          game.legalMoves(game.turn).find(({ type }) => type === 'call' || type === 'check'),
        );
    });
    await page.locator('.sheet').waitFor();
    expect(await textsOf(page, '.buttons .button')).toEqual([
      'Skip to the result',
      'Watch on',
      'Earlier rounds',
    ]);
  });
});

it('says who won and why, celebrates, and plays again', async () => {
  const zones = { hand: [['2C'], ['3C'], ['AC'], ['QS']] };
  const page = await sitDown('hearts', {
    bots: false,
    position: { zones, totals: [0, 50, 99, 60], round: 3, turn: 0 },
  });
  await page.evaluate(() => {
    const { ui, game, client, mounted, findOffering } = window;
    mounted.remove();
    window.again = 0;
    ui.mountTable(document.body, client, findOffering('hearts').look, {
      pace: 50,
      onPlayAgain: () => window.again++,
    });
    while (!game.result) game.play(game.turn, game.legalMoves(game.turn)[0]);
  });
  await page.locator('.confetti').first().waitFor({ state: 'attached' });
  expect([await status(page), await page.textContent('.ending')]).toEqual([
    'Game over. You won.',
    'Hare has reached 100, and the lowest total wins.',
  ]);
  await button(page, 'Play again').dblclick();
  expect(await page.evaluate(() => window.again)).toBe(1);
});

describe('a move on its way', () => {
  /** A client whose answers wait for the test. */
  async function withSlowServer() {
    const position = { hands: [['8S', 'KD', 'KH'], ['9S']], pile: ['6S'], stock: ['2C'], turn: 0 };
    const page = await sitDown('mau-mau', { bots: false, position });
    await page.evaluate(() => {
      const { ui, client, mounted } = window;
      mounted.remove();
      const play = (move) =>
        new Promise((resolve) => {
          window.answer = (ok) =>
            resolve(ok ? client.play(move) : { ok, code: 'stale', message: '' });
        });
      ui.mountTable(document.body, Object.create(client, { play: { value: play } }), ui.mauMauLook);
    });
    await card(page, '8S').click();
    await page.locator('.card.pending[data-card="8S"]').waitFor();
    expect(await status(page)).toBe('Sending your move…');
    return page;
  }

  it('is shown as pending until it is taken, and a second tap adds nothing', async () => {
    const page = await withSlowServer();
    await card(page, 'KD').click({ delay: PAUSE });
    await page.evaluate(() => window.answer(true));
    await page.locator('[data-place=pile] [data-card="8S"]').waitFor();
    expect([await movesOf(page), await codesOf(page, '.pending')]).toEqual([
      [{ type: 'play', card: '8S' }],
      [],
    ]);
  });

  it('goes back if it is refused', async () => {
    const page = await withSlowServer();
    await page.evaluate(() => window.answer(false));
    expect([
      await codesOf(page, '.pending'),
      await codesOf(page, '.own .offered'),
      await status(page),
    ]).toEqual([[], ['8S'], 'The game moved on before that move arrived.']);
  });

  it('says who was first, when two challenge at once', async () => {
    const page = await sitDown('cheat', { players: 3, seat: 2, bots: false, table: { pace: 0 } });
    await page.evaluate(() => {
      const { game, client, ui, mounted } = window;
      game.play(0, game.legalMoves(0)[0]);
      const play = (move, revision) => (game.play(1, move), client.play(move, revision));
      mounted.remove();
      ui.mountTable(
        document.body,
        Object.create(client, { play: { value: play } }),
        window.findOffering('cheat').look,
      );
    });
    await page.locator('.dock .move', { hasText: /cheat|challenge/i }).click({ delay: PAUSE });
    await page.locator('.status', { hasText: 'Too late: Owl was first.' }).waitFor();
  });
});

it('says that time ran out, before the move that a bot made for the player', async () => {
  const page = await sitDown('spades', { players: 4, turnSeconds: 1 });
  await page.locator('.news', { hasText: /Your time ran out, so a bot moved\. You bid/ }).waitFor();
});
