// Each command at its work, and what it leaves alone.
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, SEVENS, launch, project, projectIn, sevensWith } from './support/project.js';

describe('check', () => {
  it('plays each number of players, and warns of what never happens or is not translated', async () => {
    const idle = 'moves: (move) => ({ cheat: move.when(() => false).do(() => {}),';
    const { run, write } = project(
      sevensWith('moves: (move) => ({', idle).replace(
        '.do((t) => {',
        ".rule('Always so.', () => true).do((t) => {",
      ),
    );
    write('sevens.fr.json', '{ "Pass": "Passer {" }');
    const { status, stdout } = await run('check', '--games', '2', '--json');
    const {
      ok,
      games: [{ sound, warnings }],
    } = JSON.parse(stdout);
    expect([status, ok, sound.map(({ players, games }) => [players, games])]).toEqual([
      0,
      true,
      [
        [2, 2],
        [3, 2],
        [4, 2],
      ],
    ]);
    expect(warnings).toEqual([
      'The move "cheat" was never made.',
      'The rule "Always so." never refused a move.',
      expect.stringMatching(/^sevens.fr.json lacks \d+ texts in fr/),
      expect.stringContaining('"Pass" whose braces do not parse'),
    ]);
  });

  it("leaves a save of a fault, beside a file of that name which is somebody else's", async () => {
    const { run, write, read } = project(sevensWith('t.vars.passes++', 'throw new Error("No.")'));
    write('sevens.fault.save.json', 'my notes');
    const { status, stderr } = await run('check');
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('dev --save sevens.fault-2.save.json'),
    ]);
    expect([
      read('sevens.fault.save.json'),
      JSON.parse(read('sevens.fault-2.save.json')).game,
    ]).toEqual(['my notes', 'sevens']);
  });
});

describe('simulate', () => {
  it.each([
    '--game mau-mau --bots quick,quick,random --games 41 --compare handSize=2',
    '--games 300 --json',
  ])('gives the same report on any number of threads, with %s', async (flags) => {
    const { run } = project();
    const on = (workers) => run('simulate', ...flags.split(' '), '--workers', workers);
    const alone = await on('1');
    expect(alone).toEqual({
      status: 0,
      stdout: expect.stringMatching(/41 games|"games": 300/),
      stderr: '',
    });
    expect(await on('3')).toEqual(alone);
  });
});

describe('train', () => {
  it('keeps the best so far on Ctrl-C, where the other commands find it', async () => {
    const { start, run, read } = project();
    const bots = ['simulate', '--games', '20', '--bots', 'easy,random', '--json'];
    const before = await run(...bots);
    const { child, said, ended } = start(['train', '--seconds', '30', '--json']);
    await said(/After \d+ rounds/);
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect([status, JSON.parse(stdout).file, JSON.parse(read('sevens.model.json')).game]).toEqual([
      0,
      'sevens.model.json',
      'sevens',
    ]);
    const after = await run(...bots);
    expect([after.status, after.stdout === before.stdout]).toEqual([0, false]);
  });
});

describe('words', () => {
  it("puts the game's own texts first, and keeps what a translator has written", async () => {
    const { run, read, write } = project();
    await run('words', '--locale', 'de');
    const first = JSON.parse(read('sevens.de.json'));
    expect([first.Pass, first.spades, Object.values(first)[0]]).toEqual(['', 'Pik', '']);
    write(
      'sevens.de.json',
      `\ufeff${JSON.stringify({ Pass: 'Passen', spades: 'Schippen', Gone: 'Weg' })}`,
    );
    await run('words', '--locale', 'de');
    expect(JSON.parse(read('sevens.de.json'))).toEqual({
      ...first,
      Pass: 'Passen',
      spades: 'Schippen',
      Gone: 'Weg',
    });
  });

  it('leaves the earlier file whole when the new one cannot be written to its end', async () => {
    const { folder, write, read, list } = project();
    write('sevens.fr.json', '{ "Pass": "Passer" }');
    // A limit on the size of files stands in for the full disk.
    const script = 'ulimit -f 2; "$0" "$1" words --locale fr';
    const { status, stderr } = await launch('sh', ['-c', script, process.execPath, CLI], {
      cwd: folder,
    }).ended;
    expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot write')]);
    expect([read('sevens.fr.json'), list()]).toEqual([
      '{ "Pass": "Passer" }',
      ['package.json', 'sevens.fr.json', 'sevens.ts'],
    ]);
  });
});

describe('build', () => {
  it('has nothing of the workbench, and replaces only its own files', async () => {
    const { run, read, write, list } = project(
      `${SEVENS}for (const note of ['first build']) console.log(note);`,
    );
    const scripts = () =>
      list('dist/assets')
        .map((name) => read(`dist/assets/${name}`))
        .join();
    await run('build');
    expect(scripts()).toContain('first build');
    expect(scripts()).not.toMatch(/Why not\?|Copy as test|This loop does not end/);
    write('dist/CNAME', 'cards.example.com');
    write('sevens.ts', SEVENS);
    expect((await run('build')).status).toBe(0);
    expect([scripts().includes('first build'), read('dist/CNAME')]).toEqual([
      false,
      'cards.example.com',
    ]);
  });
});

describe('new', () => {
  it.each(['hearts', 'gin-rummy', 'klondike'])(
    'starts from %s, which passes its check',
    async (id) => {
      const { run, folder } = project();
      expect((await run('new', 'my game', '--from', id, '--no-install')).stdout).toContain(
        'cd "my game"',
      );
      const made = projectIn(join(folder, 'my game'));
      // What the game imports besides the library is in its package.json.
      await launch('ln', ['-s', join(CLI, '../../node_modules'), made.folder]).ended;
      const flags = id === 'klondike' ? [] : ['--option', 'target=1'];
      expect(await made.run('check', '--games', '1', ...flags)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`✓ ${id}`),
      });
    },
  );
});

describe('play', () => {
  it('exits when its reader has gone', async () => {
    // Left to itself, this match would take hours.
    const flags = 'play mau-mau-match --option limit=100000 --bot strong --players 10';
    const { child, said, ended } = project().start(flags.split(' '));
    await said(/seed/);
    child.stdout.destroy();
    expect((await ended).status).toBe(0);
  });

  it('is what npm start runs', async () => {
    const { status, stdout } = await launch('npm', [
      'start',
      '--',
      '--game',
      'one-card-poker',
      '--seed',
      '1',
    ]).ended;
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/one-card-poker, 2 players[^]*Game over/),
    ]);
  });
});

describe('dev', () => {
  it('listens on loopback, serves no file, and answers only its own page', async () => {
    const url = new URL(
      await project()
        .start(['dev', '--port', '0'])
        .said(/http:\S+/),
    );
    async function statusOf(path, headers) {
      const [response] = await once(
        request({ host: url.hostname, port: url.port, path, headers }).end(),
        'response',
      );
      return response.resume().statusCode;
    }
    expect([url.hostname, await statusOf('/')]).toEqual(['127.0.0.1', 200]);
    for (const path of ['/package.json', '/sevens.ts', '/../../../etc/passwd', '/@fs/etc/passwd'])
      expect(await statusOf(path), path).toBe(404);
    for (const headers of [
      { host: 'cards.example.com:80' },
      { origin: 'https://cards.example.com' },
    ])
      expect(await statusOf('/', headers)).toBe(403);
  });
});

describe('serve', () => {
  it('takes settings from the environment, shows friends the way, and drains on SIGTERM', async () => {
    const { start, list } = project();
    const env = {
      PORT: '0',
      CARDTABLE_STORE: 'my.db',
      CARDTABLE_ORIGINS: 'https://cards.example.com',
    };
    const { child, said, ended } = start(['serve'], env);
    const url = await said(/http:\S+/);
    expect(await (await fetch(url)).text()).toContain('<title>Sevens</title>');
    child.kill('SIGTERM');
    expect(await ended).toEqual({
      status: 0,
      stdout: expect.stringMatching(/Friends open https:\/\/cards.example.com\n[█▀▄ \n]{300,}$/),
      stderr: '',
    });
    expect(list()).toContain('my.db');
  });
});
