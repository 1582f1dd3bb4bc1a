// Pages and servers of 0.2.0, from the git history, together with today's.
import { setTimeout as sleep } from 'node:timers/promises';
import { openTable, verifyDeal } from 'cardtable/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasRelease } from '../support/releases.js';
import { useSecondRelease } from '../support/second-release.js';
import { snap } from '../support/snap.js';
import { join, playOn, until } from './support/players.js';
import { freePort, newStore, serve } from './support/servers.js';
import { expectOldTablesToOpen } from './support/old-tables.js';
import { tally } from './support/tally.js';

const roundsOf = ({ snapshot }) => snapshot.events.filter(({ type }) => type === 'round');
const hosted = ({ offerings }) =>
  offerings.map(({ rules, quickBot }) => ({ rules, bot: quickBot }));

describe.runIf(hasRelease('0.2.0'))('0.2.0', () => {
  const release = useSecondRelease();

  async function joinAsOld(...given) {
    const client = await release.old.joinTable(...given);
    onTestFinished(client.close);
    return client;
  }

  async function serveAsOld(settings) {
    const { old } = release;
    const limits = { messagesPerSecond: 5000 };
    const server = await old.serveTables({ games: hosted(old), pace: 0, limits, ...settings });
    onTestFinished(server.close);
    return server;
  }

  const play = (client, settings) =>
    playOn(client, { bot: release.old.findOffering(client.table.game).quickBot, ...settings });

  const checkAsOld = ({ table, proof, witness }) =>
    release.old.verifyDeal(release.old.findOffering(table.game).rules, proof, witness);
  const checkAsNew = ({ table, proof, witness }) =>
    verifyDeal(release.upgraded.findOffering(table.game).rules, proof, witness);

  it("plays each of its games on today's server, and finds each deal honest", async () => {
    const { old, upgraded } = release;
    const { url, errors } = await serve({ games: hosted(upgraded) });
    await Promise.all(
      old.offerings.map(async (offering) => {
        const [game, players] = [offering.rules.id, old.usualPlayers(offering)];
        const id = await old.openTable(url, { game, players, bots: players - 1 });
        const page = await joinAsOld(url, id);
        await play(page);
        expect([checkAsOld(page), checkAsNew(page)], game).toEqual([{ ok: true }, { ok: true }]);
      }),
    );
    expect(errors).toEqual([]);
  });

  it("shares a table with today's page, and each is sent the rounds that it knows", async () => {
    const { url } = await serve({ games: hosted(release.upgraded) });
    const id = await openTable(url, { game: 'golf', players: 2 });
    const [page, newPage] = [await joinAsOld(url, id), await join(url, id)];
    await Promise.all([play(page), play(newPage)]);
    expect([checkAsOld(page), checkAsNew(newPage)]).toEqual([{ ok: true }, { ok: true }]);

    const released = ['index', 'moveIndex', 'round', 'scores', 'totals', 'type', 'zones'];
    const fieldsOf = (client) => roundsOf(client).map((event) => Object.keys(event).sort());
    expect(fieldsOf(page)).toEqual(Array(9).fill(released));
    expect(roundsOf(newPage)).toEqual(
      Array(9).fill(expect.objectContaining({ vars: { knocker: expect.toBeOneOf([null, 0, 1]) } })),
    );
    const terms = ['game', 'rulesVersion', 'players', 'options'];
    expect(Object.keys(page.table).sort()).toEqual(
      [...terms, 'turnSeconds', 'seat', 'mayStart', 'ready'].sort(),
    );
  });

  it("is sent a hand-written module's own vars and out, and its witness covers them", async () => {
    const { url } = await serve({ games: [tally()] });
    const page = await joinAsOld(url, await openTable(url, { game: 'tally' }));
    await page.play('count');
    const { proof, witness } = page;
    expect(roundsOf(page)).toMatchObject([{ vars: { count: 1 }, out: [0] }]);
    expect(release.old.verifyDeal(tally(), proof, witness)).toEqual({ ok: true });
    expect(verifyDeal(tally(), proof, witness)).toEqual({ ok: true });
    for (const lie of [{ vars: { count: 2 } }, { out: [] }])
      expect(verifyDeal(tally(lie), proof, witness).differs).toBe('events');
  });

  it("gets a refusal as it always did, while today's page gets its text and params too", async () => {
    const objection = { reason: 'too-soon', message: 'Count to 3.' };
    const wording = { text: 'Count to {n}.', params: { n: 3 } };
    const { url } = await serve({
      games: [{ ...tally(), check: () => ({ ...objection, ...wording }) }],
    });
    const verdicts = [];
    for (const joinAs of [joinAsOld, join]) {
      const page = await joinAs(url, await openTable(url, { game: 'tally' }));
      verdicts.push(await page.play('count'));
    }
    const refusal = { ok: false, code: 'illegal-move', ...objection };
    expect(verdicts).toStrictEqual([refusal, { ...refusal, ...wording }]);
  });

  it("leaves a witness that today's page goes on with, in its format", async () => {
    const { url } = await serve({ games: hosted(release.upgraded) });
    const id = await openTable(url, { game: 'golf', players: 2, bots: 1 });
    const before = await joinAsOld(url, id);
    await play(before, { isDone: (client) => roundsOf(client).length >= 2 });
    before.close();
    const after = await join(url, id, { token: before.token, witness: before.witness });
    await play(after);
    expect([after.witness.format, checkAsOld(after), checkAsNew(after)]).toEqual([
      1,
      { ok: true },
      { ok: true },
    ]);
  });

  it("serves today's page, which writes format 1 there", async () => {
    const { url } = await serveAsOld({ store: newStore(), port: 0 });
    const page = await join(url, await openTable(url, { game: 'golf', players: 2, bots: 1 }));
    await play(page);
    expect([page.witness.format, checkAsNew(page)]).toEqual([1, { ok: true }]);
  });

  it('is waited for when it may move out of turn, though it is told no deadline', async () => {
    const { url } = await serve({ games: [snap], reactionSeconds: 60 });
    const id = await openTable(url, { game: 'snap', players: 3, bots: 1 });
    const [dealer, page] = [await join(url, id), await joinAsOld(url, id)];
    await until(dealer, ({ snapshot }) => snapshot.view);
    await dealer.play('a');
    await sleep(200);
    expect(page.snapshot).toMatchObject({ moveCount: 1, legalMoves: ['snap a'] });
    expect(page.snapshot).not.toHaveProperty('reactionDeadline');
    expect(await page.play('snap a')).toEqual({ ok: true });
  });

  it("has no time to react, and today's page holds and declines there to no effect", async () => {
    const { url } = await serveAsOld({ games: [snap], store: newStore(), port: 0, pace: 60_000 });
    const id = await openTable(url, { game: 'snap', players: 3, bots: 1 });
    const [dealer, page] = [await join(url, id), await join(url, id)];
    await until(dealer, ({ snapshot }) => snapshot.view);
    await dealer.play('a');
    await until(page, ({ snapshot }) => snapshot.moveCount === 1);
    page.hold();
    page.decline();
    expect(page.snapshot).not.toHaveProperty('reactionDeadline');
    expect(await page.play('snap a')).toEqual({ ok: true });
  });

  it('may only watch a table that waits for people to be ready', async () => {
    const { url } = await serve({ games: hosted(release.upgraded) });
    const id = await openTable(url, {
      game: 'golf',
      players: 2,
      bots: 1,
      start: 'ready',
      chat: true,
    });
    await expect(joinAsOld(url, id)).rejects.toMatchObject({ code: 'not-allowed' });
    const [page, newPage] = [await joinAsOld(url, id, { watch: true }), await join(url, id)];
    await newPage.say('Hello');
    await newPage.setReady(true);
    await Promise.all([play(newPage), until(page, ({ proof }) => proof)]);
    expect(page.snapshot.result).toEqual(newPage.snapshot.result);
  });

  it('checks a deal from which another player has stood up', async () => {
    const { url } = await serve({ games: hosted(release.upgraded) });
    const id = await openTable(url, { game: 'golf', players: 2 });
    const { token, witness, close } = await joinAsOld(url, id);
    close();
    await (await join(url, id)).stand();
    const page = await joinAsOld(url, id, { token, witness });
    await play(page);
    expect(checkAsOld(page)).toEqual({ ok: true });
  });

  it('leaves tables and witnesses in a file that open and check out', () =>
    expectOldTablesToOpen(release, newStore()));

  it("gives way to today's server in mid-game, and both pages check out", async () => {
    const place = { store: newStore(), port: await freePort() };
    const { url, close } = await serveAsOld(place);
    const id = await openTable(url, { game: 'golf', players: 2 });
    const pages = [await joinAsOld(url, id), await join(url, id)];
    const isDone = (client) => roundsOf(client).length >= 2;
    await Promise.all(pages.map((page) => play(page, { isDone })));
    await close();
    await serve({ ...place, games: hosted(release.upgraded) });
    await Promise.all(pages.map((page) => play(page)));
    expect([checkAsOld(pages[0]), checkAsNew(pages[1]), pages[1].witness.format]).toEqual([
      { ok: true },
      { ok: true },
      1,
    ]);
  });
});
