// Several people do whatever comes into their heads, and the server is restarted among them.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from 'cardtable';
import { joinTable, openTable, verifyDeal } from 'cardtable/client';
import { expect, it, onTestFinished } from 'vitest';
import { inStep } from './support/friends.js';
import { DUEL, GAMES, RULES } from './support/round-about.js';
import { serve, wireTo } from './support/servers.js';

const STEPS = 150;
const REFUSALS = ['not-allowed', 'table-full', 'invalid-options', 'limit-reached'];

const seatsOfCardsIn = (text) =>
  [...text.matchAll(/card of (\d)/g)].map(([, seat]) => Number(seat));

/** Somebody on a line of their own, who comes and goes with one token. */
async function newPerson(name, port, id) {
  const wire = await wireTo(port);
  const person = {
    name,
    wire,
    client: null,
    witness: null,
    seatsHeld: new Set(),
    leaks: [],
    checks: [],
  };
  const token = `the secret token of ${name}`;
  function follow() {
    const { table, snapshot, proof, witness } = person.client;
    person.witness = witness;
    if (table.seat !== null) person.seatsHeld.add(table.seat);
    person.leaks.push(
      ...seatsOfCardsIn(JSON.stringify(snapshot)).filter((seat) => seat !== table.seat),
    );
    if (proof && witness)
      person.checks.push(verifyDeal(witness.game === DUEL.id ? DUEL : RULES, proof, witness));
  }
  person.come = async (how) => {
    person.client = await joinTable(wire.url, id, { name, token, witness: person.witness, ...how });
    person.client.subscribe(follow);
    follow();
  };
  person.go = () => (person.client?.close(), (person.client = null));
  onTestFinished(person.go);
  return person;
}

function act(person, random) {
  const { client } = person;
  const seat = random.int(4);
  if (!client) return person.come(random.pick([{}, {}, { seat }, { resume: true }]));
  const play = () => client.play(random.int(4) ? 'pass' : 'win');
  const ready = () => client.playAgain();
  return random.pick([
    ...Array(4).fill(play),
    ...Array(5).fill(ready),
    ...Array(3).fill(() => client.sit(seat)),
    () => client.start(),
    () => client.start(),
    () => client.stand(),
    () => client.setReady(false),
    () => client.setSeat(seat, random.pick(['free', 'bot'])),
    () =>
      client.changeGame(
        random.pick([{ game: DUEL.id }, { game: RULES.id, players: 3 + random.int(2) }]),
      ),
    () => client.say('Hello'),
    () => person.go(),
    () => person.wire.cut(),
  ])();
}

const unlessRefused = (action) =>
  Promise.resolve(action).catch((error) => expect(REFUSALS, error.message).toContain(error.code));

/** One person who stays can always bring a game to its end, whatever the others have left behind. */
async function finishAlone(url, id) {
  const client = await joinTable(url, id, { watch: true });
  onTestFinished(client.close);
  const isMine = () => client.table.seat !== null;
  // A seat that a bot has just won may be all that there is, so it asks for each in turn.
  for (let tries = 0; !(isMine() && client.snapshot.result && tries > 0); tries++) {
    expect(tries, 'the table is stuck').toBeLessThan(400);
    for (let seat = 0; seat < client.table.players && !isMine(); seat++)
      await unlessRefused(client.sit(seat));
    if (client.table.ready) await unlessRefused(client.playAgain().then(client.start));
    if (client.snapshot.legalMoves.length > 0) await client.play('win');
    else await sleep(25);
  }
}

/** Left to themselves, these bots end a game. */
const games = GAMES.map(({ rules }) => ({
  rules,
  bot: ({ random }) => (random.int(8) ? 'pass' : 'win'),
}));

it.each([1, 2, 3, 4])(
  'gives no seat to two, sends no card to another, and is never stuck, with seed %i',
  async (seed) => {
    const random = createRandom(seed);
    let server = await serve({ games, pace: 2 });
    const { url, store, port } = server;
    const errors = [];
    const id = await openTable(url, {
      game: RULES.id,
      players: 4,
      bots: 1,
      start: 'ready',
      takeOver: true,
      chat: true,
      awaySeconds: 0.1,
    });
    const people = await Promise.all(
      ['A', 'B', 'C', 'D', 'E'].map((name) => newPerson(name, port, id)),
    );

    const hasCheckedADeal = () => people.some(({ checks }) => checks.length > 0);
    for (let step = 1; step <= STEPS || !hasCheckedADeal(); step++) {
      const actors = new Set([random.pick(people), random.pick(people), random.pick(people)]);
      await Promise.all([...actors].map((person) => unlessRefused(act(person, random))));
      if (step % 50 === 0) {
        await server.close();
        errors.push(...server.errors);
        server = await serve({ games, pace: 2, store, port });
      }
      const clients = people.flatMap(({ client }) => client ?? []);
      await inStep(clients);
      await inStep(clients);
      const seats = clients.flatMap(({ table }) => table.seat ?? []);
      expect(seats).toEqual([...new Set(seats)]);
    }

    for (const { wire, seatsHeld, leaks, checks, go } of people) {
      go();
      expect([leaks, seatsOfCardsIn(wire.received).filter((seat) => !seatsHeld.has(seat))]).toEqual(
        [[], []],
      );
      expect(checks.filter(({ ok }) => !ok)).toEqual([]);
    }
    await finishAlone(url, id);
    expect([...errors, ...server.errors]).toEqual([]);
  },
);
