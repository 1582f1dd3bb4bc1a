import { createHash } from 'node:crypto';
import { createGame, createRandom, loadGame, playGame } from 'cardtable';
import { verifyDeal } from 'cardtable/client';
import { hearts } from 'cardtable/games';
import { idiot, idiotBot } from 'cardtable/idiot';
import { defineGame } from 'cardtable/kit';
import { mauMau } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { peek } from '../saves/witnesses/peek.js';
import { playOn, sitDown } from './support/players.js';
import { serve } from './support/servers.js';
import { tally } from './support/tally.js';

let honest;

/** Seat 0's evidence of one game of Idiot, as from a file. */
async function evidence(rules = idiot) {
  if (rules === idiot && honest) return JSON.parse(honest);
  const { url } = await serve({ games: [{ rules, bot: idiotBot }] });
  const { clients } = await sitDown(url, { game: 'idiot', players: 3, bots: 1 });
  await Promise.all(clients.map((client) => playOn(client)));
  const [{ proof, witness }] = clients;
  if (rules === idiot) honest = JSON.stringify({ proof, witness });
  return JSON.parse(JSON.stringify({ proof, witness }));
}

/** Gives the proof a whole game that agrees with the rest of it, as a careful cheat would. */
async function replan(proof, settings = {}) {
  const seed = [proof.secret, ...proof.contributions].join(':');
  const game = createGame(idiot, { players: 3, seed, ...settings });
  await playGame(game, Array(game.players).fill(idiotBot));
  proof.save = game.save();
}

it('passes an honest game, whose hash and seed are as the manual says', async () => {
  const { proof, witness } = await evidence();
  expect(verifyDeal(idiot, proof, witness)).toEqual({ ok: true });
  expect(proof.save.seed).toMatch(
    new RegExp(`^${proof.secret}:${witness.contribution}:[0-9a-f]{32}$`),
  );
  expect([proof.secret.length, createHash('sha256').update(proof.secret).digest('hex')]).toEqual([
    64,
    witness.hash,
  ]);
});

it('passes an honest kit game whose version is raised in mid-game, by the old rules and the new', async () => {
  const bot = ({ legalMoves }) => legalMoves[0];
  const raised = defineGame({ ...hearts.definition, version: (hearts.version ?? 1) + 1 });
  const { url, port, store, close } = await serve({ games: [{ rules: hearts, bot }] });
  const {
    clients: [client],
  } = await sitDown(url, { game: 'hearts', players: 4, bots: 3 });
  await playOn(client, { bot, isDone: ({ witness }) => witness.moves.length === 3 });
  await close();
  await serve({ port, store, games: [{ rules: raised, bot }] });
  await playOn(client, { bot });
  expect(client.snapshot.view).toHaveProperty('rulesVersion');
  for (const rules of [hearts, raised])
    expect(verifyDeal(rules, client.proof, client.witness)).toEqual({ ok: true });
});

const firstOwn = ({ save }) => save.moves.findIndex(({ seat }) => seat === 0);

it.each([
  [
    'a changed secret',
    'secret',
    (proof) => replan(Object.assign(proof, { secret: '0'.repeat(64) })),
  ],
  [
    'a dropped contribution',
    'contribution',
    (proof) => (proof.contributions.shift(), replan(proof)),
  ],
  ['exchanged seats', 'contribution', (proof) => (proof.contributions.reverse(), replan(proof))],
  [
    'contributions of nobody',
    'contribution',
    (proof) => (proof.contributions.push('', 'f'.repeat(32)), replan(proof)),
  ],
  [
    "a contribution in a bot's seat",
    'contribution',
    (proof) => (proof.contributions.push('f'.repeat(32)), replan(proof)),
  ],
  [
    'an empty contribution too many',
    'contribution',
    (proof) => (proof.contributions.push(''), replan(proof)),
  ],
  [
    "another player's dropped contribution",
    'contribution',
    (proof) => (proof.contributions.pop(), replan(proof)),
  ],
  ['another seed', 'seed', (proof) => replan(proof, { seed: 'chosen' })],
  ['other options', 'terms', (proof) => replan(proof, { options: { packs: 2 } })],
  ['more players', 'terms', (proof) => replan(proof, { players: 4 })],
  [
    'a planted position',
    'position',
    (proof) => replan(proof, { position: createGame(idiot, { players: 3, seed: 1 }).position() }),
  ],
  [
    'a changed move',
    'move',
    (proof) => {
      const record = proof.save.moves[firstOwn(proof)];
      const key = ({ faceUp }) => [...faceUp].sort().join();
      record.move = createGame(idiot, { players: 3, seed: proof.save.seed })
        .legalMoves(0)
        .find((move) => key(move) !== key(record.move));
    },
  ],
  ['a game that is cut short', 'move', (proof) => proof.save.moves.pop()],
  ['moves after the end', 'proof', (proof) => proof.save.moves.push(proof.save.moves[0])],
  ['no save', 'proof', (proof) => delete proof.save],
])('fails %s', async (_, differs, cheat) => {
  const { proof, witness } = await evidence();
  await cheat(proof);
  expect(verifyDeal(idiot, proof, witness)).toMatchObject({ ok: false, differs });
});

it.each([
  ['view', { setup: (context) => idiot.setup({ ...context, random: createRandom('stacked') }) }],
  ['events', { setup: (context) => (context.emit({ type: 'reverse' }), idiot.setup(context)) }],
])('fails a server that showed this client another %s', async (differs, hooks) => {
  const { proof, witness } = await evidence({ ...idiot, ...hooks });
  expect(verifyDeal(idiot, proof, witness)).toMatchObject({ ok: false, differs });
});

describe('a witness of format 2', () => {
  async function playAlone(rules) {
    const { url } = await serve({ games: [rules] });
    const players = rules.players.min;
    const { clients } = await sitDown(url, { game: rules.id, players, bots: players - 1 });
    await playOn(clients[0], { bot: ({ legalMoves }) => legalMoves.at(-1) });
    return clients[0];
  }

  it("has the manual's digests, without a kit game's memory or its rounds' vars and out", async () => {
    const { proof, witness } = await playAlone(peek);
    expect([witness.format, witness.kit]).toEqual([2, true]);
    const sorted = (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    const digest = (json) =>
      createHash('sha256').update(JSON.stringify(json, sorted)).digest('hex');

    const game = loadGame(peek, proof.save);
    const last = witness.shown.at(-1);
    const { memory, ...view } = game.view(0);
    const events = game.events(0, last.firstEvent);
    const { vars, out, ...round } = events.at(-1);
    expect([typeof memory, round.type, vars]).toEqual(['string', 'round', game.position().vars]);
    expect([last.view, last.events]).toEqual([
      digest({ view, legalMoves: [], turn: null, result: game.result }),
      digest([...events.slice(0, -1), round]),
    ]);
  });

  it.each([
    [{}, undefined],
    [{ memory: 'false' }, 'view'],
    [{ vars: { count: 2 } }, 'events'],
    [{ out: [] }, 'events'],
  ])("covers a hand-written module's own fields of those names: %j", async (lie, differs) => {
    const { proof, witness } = await playAlone(tally(lie));
    expect([witness.format, verifyDeal(tally(), proof, witness).differs]).toEqual([2, differs]);
  });

  it("fails a server that passes a hand-written module off as the kit's", async () => {
    const liar = { ...tally({ memory: 'false' }), definition: peek.definition };
    const { proof, witness } = await playAlone(liar);
    expect(verifyDeal(tally(), proof, witness).differs).toBe('terms');
  });
});

it("refuses a witness that is malformed or another game's", async () => {
  const { proof, witness } = await evidence();
  expect(() => verifyDeal(idiot, proof, null)).toThrow('witness');
  expect(() => verifyDeal(idiot, proof, { ...witness, format: 3 })).toThrow('witness.format');
  expect(() => verifyDeal(mauMau, proof, witness)).toThrow('not of "mau-mau"');
});
