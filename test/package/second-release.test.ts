// The examples of 0.2.0, from the git history, against today's library.
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { createGame } from 'cardtable';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasRelease, scratchFolder, unpackExamples } from '../support/releases.js';
import { useSecondRelease } from '../support/second-release.js';

/** Each game, with the fewest and the most players that it takes, and one number between. */
const TABLES = Object.entries({
  auction: [2, 3, 5],
  blackjack: [1, 3, 5],
  cheat: [3, 4, 6],
  euchre: [4],
  'gin-rummy': [2],
  'go-fish': [2, 4, 6],
  golf: [2, 3, 6],
  hearts: [4],
  klondike: [1],
  spades: [4],
});
const SEEDS = [1, 2, 'friday'];
/** For so many moves, one in three is random, to reach rules that a sensible bot avoids. */
const WILD_MOVES = 150;

/** All that a game gives out, with the events from `firstEvent` on. */
function outputOf(game, firstEvent) {
  const seats = [...Array(game.players).keys()];
  return {
    turn: game.turn,
    result: game.result,
    position: game.position(),
    readers: [...seats, null].map((reader) => ({
      view: game.view(reader),
      legalMoves: game.legalMoves(reader),
      events: game.events(reader, firstEvent),
    })),
    mustMove: seats.map((seat) => game.mustMove(seat)),
  };
}

function withoutNewFields({ readers, ...rest }) {
  const asReleased = ({ vars, out, ...event }) => event;
  return {
    ...rest,
    readers: readers.map((reader) => ({
      ...reader,
      events: reader.events.map((event) => (event.type === 'round' ? asReleased(event) : event)),
    })),
  };
}

describe.runIf(hasRelease('0.2.0'))('the examples of 0.2.0', () => {
  const release = useSecondRelease();

  it("compile against today's build", async () => {
    const folder = scratchFolder('second-release');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    unpackExamples('0.2.0', folder);
    const { stdout: files } = await promisify(execFile)(
      process.execPath,
      [resolve('node_modules/typescript/bin/tsc'), '--listFiles'],
      { cwd: folder },
    ).catch(({ stdout }) => expect.fail(stdout.replace(/^\/.*\n/gm, '')));
    for (const [id] of TABLES) expect(files).toContain(join(folder, `examples/games/${id}.ts`));
    expect([files.includes('/dist/kit.d.ts'), files.includes(resolve('src'))]).toEqual([
      true,
      false,
    ]);
  });

  it.each(TABLES)('play %s as they did, move by move', (id, playerCounts) => {
    const { old, upgraded } = release;
    const { rules, quickBot } = old.findOffering(id);
    for (const players of playerCounts) {
      for (const seed of SEEDS) {
        const then = old.createGame(rules, { players, seed });
        const now = createGame(upgraded.findOffering(id).rules, { players, seed });
        const random = old.createRandom(`moves ${seed}`);
        const seats = [...Array(players).keys()];
        for (let firstEvent = 0; ;) {
          expect(
            withoutNewFields(outputOf(now, firstEvent)),
            `${players} players, seed ${seed}, after ${then.moveCount} moves`,
          ).toEqual(outputOf(then, firstEvent));
          if (then.result) break;

          firstEvent = then.eventCount;
          const isWild = then.moveCount < WILD_MOVES && random.int(3) === 0;
          const seat = isWild
            ? random.pick(seats.filter((any) => then.legalMoves(any).length > 0))
            : then.turn;
          const legalMoves = then.legalMoves(seat);
          const playsOn = legalMoves.filter(({ type }) => type !== 'giveUp');
          const move =
            isWild && playsOn.length > 0
              ? random.pick(playsOn)
              : quickBot({ seat, view: then.view(seat), legalMoves, random });
          for (const game of [then, now]) game.play(seat, move);
        }
        expect(now.save()).toEqual(then.save());
      }
    }
  });
});
