import { describe, expect, it, vi } from 'vitest';
import { gather, inStep } from './support/friends.js';
import { join as joinAt, refusal, until } from './support/players.js';
import { GAMES } from './support/round-about.js';
import { entriesOf, serve, wireTo } from './support/servers.js';

const linesOf = ({ table }) => table.chat.map(({ name, seat, text }) => [name, seat, text]);

/** Puts the clock by which rates are counted forward. */
function later(milliseconds) {
  const now = performance.now.bind(performance);
  let ahead = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now() + ahead);
  return () => (ahead += milliseconds);
}

describe('chat', () => {
  it("reaches all as it was written, but a watcher's line reaches players only after the game", async () => {
    const { clients, join, port, id, store, close } = await gather(2, { chat: true });
    const wire = await wireTo(port);
    const [north, phone] = [clients[0], await joinAt(wire.url, id, { token: clients[1].token })];
    const watcher = await join({ watch: true, name: 'North' });
    const [first, hint, last] = [
      ['North', 0, '<b>{name}</b> 🃏'],
      ['North 2', null, 'He has the queen'],
      ['East', 1, 'Hello'],
    ];
    await north.say(first[2]);
    expect(north.table.chat).toEqual([
      { name: 'North', seat: 0, text: first[2], at: expect.closeTo(Date.now(), -4) },
    ]);
    const heard = vi.fn();
    north.subscribe(heard);
    await watcher.say(hint[2]);
    await inStep([north]);
    expect(heard).not.toHaveBeenCalled();
    await phone.say(last[2]);

    await close();
    await serve({ games: GAMES, store, port });
    await inStep([north, phone, watcher]);
    expect([linesOf(phone), linesOf(watcher), wire.received.includes('queen')]).toEqual([
      [first, last],
      [first, hint, last],
      false,
    ]);
    await north.play('win');
    expect(linesOf(north)).toEqual([first, hint, last]);
  });

  it('is refused by code, and nothing is stored', async () => {
    const {
      clients: [north],
      store,
      id,
    } = await gather(2, { chat: true });
    const before = entriesOf(store, id);
    for (const text of ['', ' \u200b', 'a\nb', '\u001b[2J', 'a\u202eb', '\ud800'])
      await expect(north.say(text)).rejects.toEqual(refusal('invalid-options'));
    for (const text of ['x'.repeat(201), 'x'.repeat(1e5)])
      await expect(north.say(text)).rejects.toEqual(refusal('limit-reached', 'lineLength'));
    expect([entriesOf(store, id), north.status]).toEqual([before, 'connected']);
    await north.say('🃏'.repeat(200));
  });

  it('is off unless it is asked for', async () => {
    const { clients } = await gather(2);
    await expect(clients[0].say('Hello')).rejects.toEqual(refusal('not-allowed'));
  });

  it('takes five lines in ten seconds from a person, keeps 100, and past its limit stops nothing else', async () => {
    const { clients, join } = await gather(2, { chat: true }, { limits: { linesPerTable: 106 } });
    const [north, east] = clients;
    const phone = await join({ token: north.token });
    const wait = later(10_000);
    for (let line = 1; line <= 105; line++) {
      await north.say(`${line}`);
      if (line % 5 > 0) continue;
      await expect(phone.say('more')).rejects.toEqual(
        refusal('limit-reached', 'linesInTenSeconds'),
      );
      wait();
    }
    await east.say('106');
    const hundred = Array.from({ length: 100 }, (_, index) => `${index + 7}`);
    for (const client of [east, await join({ watch: true })])
      expect(client.table.chat.map(({ text }) => text)).toEqual(hundred);
    await expect(east.say('107')).rejects.toEqual(refusal('limit-reached', 'linesPerTable'));
    expect(await north.play('pass')).toEqual({ ok: true });
  });

  it('has a line once whose reply was lost', async () => {
    const { clients, port, id } = await gather(2, { chat: true });
    const wire = await wireTo(port);
    const phone = await joinAt(wire.url, id, { token: clients[1].token });
    wire.losesReplies = true;
    const saying = phone.say('Once');
    await until(clients[0], ({ table }) => table.chat.length);
    wire.losesReplies = false;
    wire.cut();
    await saying;
    expect(linesOf(phone)).toEqual([['East', 1, 'Once']]);
  });
});

describe('a code for another device', () => {
  const wrongCode = expect.objectContaining({
    code: 'not-allowed',
    message: 'That code is not right.',
  });

  it('gives the seat once, with a token of its own, through a restart, and is not stored', async () => {
    const { clients, join, store, id, port, close } = await gather(2);
    const code = await clients[1].handOver();
    expect(code).toMatch(/^[A-Z2-9]{8}$/);
    await close();
    await serve({ games: GAMES, store, port });
    const phone = await join({ handOver: ` ${code.slice(0, 4)}-${code.slice(4)}`.toLowerCase() });
    expect([phone.snapshot.view, phone.token === clients[1].token]).toEqual([
      clients[1].snapshot.view,
      false,
    ]);
    await expect(join({ handOver: code })).rejects.toEqual(wrongCode);
    for (const { token } of [phone, clients[1]])
      expect((await join({ token, resume: true })).table.seat).toBe(1);
    expect(JSON.stringify(entriesOf(store, id))).not.toContain(code);
  });

  it('takes no seat if it is wrong, and an address gets five tries a minute', async () => {
    const { clients, join, store, id } = await gather(1, { players: 2 });
    const code = await clients[0].handOver();
    const before = entriesOf(store, id);
    const nearly = `${code.slice(0, 7)}${code[7] === 'A' ? 'B' : 'A'}`;
    for (const handOver of [nearly, '1234', '', clients[0].token, nearly])
      await expect(join({ handOver })).rejects.toEqual(wrongCode);
    await expect(join({ handOver: code })).rejects.toEqual(
      refusal('limit-reached', 'wrongCodesPerMinute'),
    );
    expect(entriesOf(store, id)).toEqual(before);
    later(60_000)();
    expect((await join({ handOver: code })).table.seat).toBe(0);
  });

  it('is void after two minutes, and once its person has stood up', async () => {
    const { clients, join } = await gather(2);
    const codes = [await clients[0].handOver(), await clients[1].handOver()];
    await clients[1].stand();
    await expect(clients[1].handOver()).rejects.toEqual(refusal('not-allowed'));
    await expect(join({ handOver: codes[1] })).rejects.toEqual(wrongCode);
    const now = Date.now();
    vi.spyOn(Date, 'now').mockReturnValue(now + 120_000);
    await expect(join({ handOver: codes[0] })).rejects.toEqual(wrongCode);
  });
});
