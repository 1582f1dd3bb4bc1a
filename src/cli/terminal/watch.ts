import type { Client } from '../../index.js';
import type { Look } from '../../look/types.js';
import { paint, resultText, tableText } from './text.js';

/** Prints the game move by move, as the client sees it, until it is over. */
export function watch(client: Client, look: Look): Promise<void> {
  const print = (...lines: string[]): void => void process.stdout.write(`${paint(...lines)}\n`);
  let told = client.snapshot;
  if (told.moveCount === 0) print(...look.words.story(told.events, told), '');
  print(...tableText(look, told), '');

  return new Promise((resolve) => {
    const tell = (): void => {
      const { snapshot } = client;
      const news = look.words.story(snapshot.events.slice(told.events.length), snapshot);
      if (snapshot.moveCount > told.moveCount)
        print(`${String(snapshot.moveCount).padStart(4)}. ${news.join(' ')}`);
      told = snapshot;
      if (!snapshot.result) return;
      print('', ...tableText(look, snapshot), '', ...resultText(look, snapshot));
      stop();
      resolve();
    };
    const stop = client.subscribe(tell);
    tell();
  });
}
