// The part of the table's benchmark that runs in the page.
import { createGame, createHost } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { cardElement, idiotLook, mountTable } from 'cardtable/ui';
import { endless } from './endless-game.js';

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** The time of a change, with the browser's styling and layout but not its painting. */
async function timesOf(change: () => void): Promise<number[]> {
  const times: number[] = [];
  for (let count = 0; count < 30; count++) {
    await nextFrame();
    const start = performance.now();
    change();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.slice(5);
}

async function redrawsAt(moves: number): Promise<number[]> {
  const game = createGame(endless, { seed: 1 });
  while (game.moveCount < moves) game.play(0, { type: 'shift' });
  const host = createHost(game);
  const table = mountTable(document.body, host.connect(0), endless, { pace: 0 });
  const times = await timesOf(() => game.play(0, { type: 'shift' }));
  table.remove();
  host.close();
  return times;
}

async function rebuilds(): Promise<number[]> {
  const codes = createGame(endless).view(0).zones.column.flat();
  const times = await timesOf(() => document.body.replaceChildren(...codes.map(cardElement)));
  document.body.replaceChildren();
  return times;
}

export async function redraws(): Promise<Record<string, number[]>> {
  const [early, late, peer]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < 6; round++) {
    early.push(...(await redrawsAt(50)));
    late.push(...(await redrawsAt(5000)));
    peer.push(...(await rebuilds()));
  }
  return {
    '104 cards, move 50': early,
    '104 cards, move 5,000': late,
    'peer: making 104 cards anew': peer,
  };
}

/** It outlives the tables, so it would keep any that did not let go of it. */
const client = createHost(createGame(idiot, { players: 4, seed: 1 })).connect(0);

export async function mountAndRemove(count: number): Promise<void> {
  for (let made = 0; made < count; made++) mountTable(document.body, client, idiotLook).remove();
  await nextFrame();
  await nextFrame();
}
