// A person plays a client's seat from menus.
import * as prompts from '@clack/prompts';
import type { Client, Snapshot } from '../../index.js';
import type { Look } from '../../look/types.js';
import { Quit, ask, make, type Commands } from './menus.js';
import { headlineOf, paint, resultText, tableText } from './text.js';

const nextChange = (client: Client): Promise<void> =>
  new Promise((resolve) => {
    const stop = client.subscribe(() => (stop(), resolve()));
  });

/** Whether the game waits for the client's seat. A menu is too slow for jumping in. */
const mustMove = (look: Look, snapshot: Snapshot): boolean =>
  snapshot.legalMoves.length > 0 &&
  look.draw({ ...snapshot, picked: [] }, look.words).seats[snapshot.seat ?? -1]?.mustMove === true;

/** Resolves to true if the game was played to its end, and false if the person left. */
export async function play(client: Client, look: Look, commands: Commands = {}): Promise<boolean> {
  let told = client.snapshot.moveCount === 0 ? 0 : client.snapshot.events.length;
  let wasAsked = false;
  try {
    for (;;) {
      const { snapshot } = client;
      const news = look.words.story(snapshot.events.slice(told), snapshot);
      const isAfterUndo = wasAsked && snapshot.events.length <= told;
      const sheets = snapshot.result
        ? []
        : snapshot.events.slice(told).flatMap((event) => headlineOf(look, snapshot, event) ?? []);
      told = snapshot.events.length;
      if (news.length > 0) prompts.log.message(paint(...news));
      if (sheets.length > 0) prompts.log.info(paint(...sheets));
      if (!snapshot.result && !mustMove(look, snapshot)) {
        await nextChange(client);
        continue;
      }
      // Against bots only: among people, a move that came at once would tell that there was no choice.
      const isAlone = snapshot.seats.every(({ bot }, seat) => bot || seat === snapshot.seat);
      const { auto } = look.draw({ ...snapshot, picked: [] }, look.words);
      if (auto !== undefined && isAlone && !isAfterUndo) {
        await make(client, look, snapshot, auto);
        continue;
      }
      wasAsked = true;
      prompts.note(paint(...tableText(look, snapshot)), 'The table', { format: (line) => line });
      if (snapshot.result) break;
      await ask(client, look, snapshot, commands);
    }
  } catch (error) {
    if (error instanceof Quit) return false;
    throw error;
  }
  prompts.log.success(paint(...resultText(look, client.snapshot)));
  return true;
}
