// The package as users get it: installed in an empty folder outside the checkout.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createGame, playGame } from 'cardtable';
import { mauMau, mauMauBot } from 'cardtable/mau-mau';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const NAMES = {
  cardtable: 'Card, createGame, createHost, isCardGameError, playGame',
  'cardtable/kit': 'defineGame, perSeat, shared',
  'cardtable/games': 'catalogue, hearts',
  'cardtable/idiot': 'idiot',
  'cardtable/cleaver': 'cleaver',
  'cardtable/mau-mau': 'mauMau, mauMauBot',
  'cardtable/testing': 'checkRules',
  'cardtable/ui': 'idiotLook, mauMauLook, mountTable',
  'cardtable/app': 'mountApp',
  'cardtable/languages': 'french, german, serbian',
  'cardtable/learn': 'botFor, learnedBot',
  'cardtable/train': 'trainBot',
  'cardtable/models': 'models',
};
const imports = Object.entries(NAMES)
  .map(([path, names]) => `import { ${names} } from '${path}';`)
  .join('\n');
const requires = Object.entries(NAMES)
  .map(([path, names]) => `const { ${names} } = require('${path}');`)
  .join('\n');

const PROGRAM = `
checkRules(defineGame({ id: 'cut', players: 1, zones: { stock: shared('nobody') }, setup() {}, moves: (move) => ({ stop: move.do((t) => t.end([0])) }) }));
checkRules(cleaver, { games: 1 });
if (!catalogue.includes(hearts) || !catalogue.includes(idiot)) throw new Error('The catalogue has copies of its games.');
checkRules(idiot, { players: 2, games: 1 });
playGame(createGame(mauMau, { players: 2, seed: 'friday' }), [mauMauBot, mauMauBot]).then((result) => console.log(JSON.stringify(result)));`;

const BOTH_COPIES = `${imports}
const required = (await import('node:module')).createRequire(import.meta.url)('cardtable');
const game = required.createGame(cleaver);
try { game.play(1, null); } catch (error) { console.log(isCardGameError(error), required.Deck.standard().has(Card.of('AS'))); }`;

const TYPED = `${imports}
const game = createGame(idiot, { players: 2, options: { preset: 'shithead' } });
game.play(0, { type: 'play', cards: ['10H'] });
const type: 'arrange' | 'play' | 'flip' | 'chance' | 'pickUp' | undefined = game.legalMoves(0)[0]?.type;
export const own = defineGame({ id: 'own', players: 2, zones: { stock: shared('nobody'), hand: perSeat('owner') }, setup: (t) => t.stock.deal(1, t.hand),
  moves: (move) => ({ show: move.card('card', (t, me) => t.hand(me)).do((t, me, { card }) => t.end([card.index, 0])) }) });
createGame(own).play(0, { type: 'show', card: 'AS' });
mountTable(document.body, createHost(createGame(own)).connect(0), own);
mountTable(document.body, createHost(createGame(mauMau, { players: 2 })).connect(0), mauMauLook);
const games = [...catalogue, own, { rules: mauMau, bot: mauMauBot, look: mauMauLook }];
mountApp(document.body, { games });
mountApp(document.body, { games: catalogue, languages: [french, german, serbian] });
`;

const MISTAKES = [
  "createGame(hearts, { options: { moon: 'shoot' } });",
  "game.play(0, { type: 'draw' });",
  "game.play(0, { type: 'play', cards: ['11H'] });",
  "createGame(idiot, { players: 2, options: { preset: 'prsi' } });",
  'createGame(mauMau, { players: 2, options: { handsize: 3 } });',
  "createGame(cleaver).play(0, { type: 'barricade', cell: 'f6' });",
  "createGame(own).play(0, { type: 'show', card: 'ZZ' });",
  'playGame(game, [mauMauBot, mauMauBot]);',
  'mountApp(document.body, { games: [hearts, { rules: idiot, bot: mauMauBot }] });',
  'mountTable(document.body, createHost(createGame(cleaver)).connect(0), idiotLook);',
];

describe.each([
  ['the packed tarball', () => inject('tarball')],
  ['the last commit, by a git URL', () => `git+${pathToFileURL(resolve('.'))}`],
])('%s', (_, sourceOf) => {
  const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
  const write = (name, text) => (writeFileSync(join(folder, name), text), name);

  beforeAll(() => {
    write('package.json', '{ "private": true }');
    run(folder, 'npm', 'install', sourceOf());
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each([
    ['play.mjs', imports],
    ['play.cjs', requires],
  ])('plays the same game as the source, from %s', async (name, header) => {
    const result = await playGame(createGame(mauMau, { players: 2, seed: 'friday' }), [
      mauMauBot,
      mauMauBot,
    ]);
    expect(JSON.parse(run(folder, process.execPath, write(name, header + PROGRAM)))).toEqual(
      result,
    );
  });

  it('installs three dependencies, and says what else playing online needs', () => {
    const program = `
      const { serveTables } = require('cardtable/server');
      const { joinTable } = require('cardtable/client');
      const games = [require('cardtable/idiot').idiot];
      Promise.allSettled([serveTables({ games, store: ':memory:', port: 0 }), joinTable('http://127.0.0.1:1', 'id')])
        .then((outcomes) => outcomes.forEach(({ reason }) => console.log(reason.code, reason.message)));`;
    expect(run(folder, process.execPath, write('online.cjs', program)).split('\n')).toEqual([
      expect.stringMatching(/^missing-package .*npm install @colyseus\/core@/),
      expect.stringMatching(/^missing-package .*npm install @colyseus\/sdk@/),
    ]);
    const installed = readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.');
    expect(installed).toEqual(['@noble', 'cardtable', 'seedrandom', 'valibot']);
  });

  it('has the command, which names the one line that installs what it lacks', () => {
    const call = (...args) =>
      spawnSync('node_modules/.bin/cardtable', args, { cwd: folder, encoding: 'utf8' });
    expect(call('play', 'cleaver').stdout).toContain('Game over');
    expect(call('serve')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^.*npm install vite@8 @colyseus\/core@.* libsql@\S+\n$/),
    });
    expect(call('new', 'shed', '--no-install').status).toBe(0);
    expect(readdirSync(join(folder, 'shed/vendor'))).toEqual([basename(inject('tarball'))]);
  });

  it('bundles the app without the packages that playing online needs', () => {
    const entry = join(folder, write('page.js', "export { mountApp } from 'cardtable/app';"));
    const how = { bundle: true, format: 'esm', write: false, logLevel: 'silent' };
    expect(buildSync({ entryPoints: [entry], ...how }).errors).toEqual([]);
    expect(readdirSync(join(folder, 'node_modules/cardtable/static'))).toEqual([
      'service-worker.js',
    ]);
  });

  it('works with its ESM and CommonJS copies mixed', () => {
    expect(run(folder, process.execPath, write('both.mjs', BOTH_COPIES))).toBe('true true');
  });

  it.each(['typed.mts', 'typed.cts'])(
    'makes each mistake in %s, and nothing else, a compile error',
    (name) => {
      const flags = [
        '--strict',
        '--noEmit',
        '--declaration',
        '--module',
        'nodenext',
        '--pretty',
        'false',
        write(name, TYPED + MISTAKES.join('\n')),
      ];
      const { stdout } = spawnSync(
        process.execPath,
        [resolve('node_modules/typescript/bin/tsc'), ...flags],
        { cwd: folder, encoding: 'utf8' },
      );
      const faultyLines = new Set(stdout.match(/^\S+\(\d+/gm));
      expect([...faultyLines], stdout).toEqual(
        MISTAKES.map((_, i) => `${name}(${TYPED.split('\n').length + i}`),
      );
    },
  );
});
