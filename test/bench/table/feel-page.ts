// Runs in the page. It deals Klondike, and notes the frames and the taps.
import { createGame, createHost } from 'cardtable';
import { klondike } from 'cardtable/games';
import { mountTable, type MountedTable } from 'cardtable/ui';

let table: MountedTable | undefined;
let frames: number[] = [];
let isTiming = false;
export const tapTimes: number[] = [];

// A message that is posted from a frame's callback arrives once that frame has been painted.
addEventListener('pointerup', ({ timeStamp }) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => tapTimes.push(performance.now() - timeStamp);
  addEventListener('click', () => requestAnimationFrame(() => port2.postMessage(null)), {
    once: true,
  });
});

export function deal(seed: number): void {
  table?.remove();
  const game = createGame(klondike, { seed });
  table = mountTable(document.body, createHost(game).connect(0), klondike);
}

export function startTiming(): void {
  let last: number | undefined;
  const note = (time: number): void => {
    if (last !== undefined) frames.push(time - last);
    last = time;
    if (isTiming) requestAnimationFrame(note);
  };
  [frames, isTiming] = [[], true];
  requestAnimationFrame(note);
}

/** Gives how long each frame lasted. */
export function stopTiming(): number[] {
  isTiming = false;
  return frames;
}
