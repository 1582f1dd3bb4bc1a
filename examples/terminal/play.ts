// A person plays a client's seat from menus.
import * as prompts from '@clack/prompts';
import type { Client, Snapshot } from 'cardtable';
import type { Click, Layout, Look } from 'cardtable/ui';
import { cardText, nameOf, paint, resultText, tableText } from './text.js';

/** With more moves than this, a move is put together a step at a time. */
const MOST_LISTED = 40;

/** The person has left. */
export class Quit extends Error {}

/** Entries of the menu that are no move, by their labels. */
export type Commands = Record<string, () => unknown>;

export function answered<Value>(answer: Value): Exclude<Value, symbol> {
  if (prompts.isCancel(answer)) throw new Quit();
  return answer as Exclude<Value, symbol>;
}

/** All that a player could click on the browser's table, to some purpose. */
function stepsIn(
  { seats, middle, buttons = [] }: Layout,
  snapshot: Snapshot,
): { label: string; click: Click }[] {
  const zones = [...seats.flatMap((seat) => seat.zones), ...middle.flat()];
  const things = [
    ...zones.flatMap(({ cards }) => cards.map((card) => ({ ...card, label: cardText(card.code) }))),
    ...zones,
    ...seats.map((layout, seat) => ({ ...layout, label: nameOf(seat, snapshot) })),
  ];
  return [
    ...buttons,
    ...things.flatMap(({ label, click, selected }) =>
      click && (click.offered || selected) ? { label: selected ? `${label} ✓` : label, click } : [],
    ),
  ];
}

/** Asks until the person has made a move or given a command. */
async function ask(
  client: Client,
  look: Look,
  snapshot: Snapshot,
  commands: Commands,
): Promise<void> {
  const listed = snapshot.legalMoves.map((play) => ({
    label: look.words.move(play, snapshot),
    click: { play },
  }));
  for (let picked: readonly string[] = []; ;) {
    const layout = look.draw({ ...snapshot, picked }, look.words);
    const isShort = listed.length <= MOST_LISTED;
    const options: { label: string; value: Click | string }[] = [
      ...(isShort ? listed : stepsIn(layout, snapshot)).map(({ label, click }) => ({
        label: paint(label),
        value: click,
      })),
      ...[...Object.keys(commands), 'Quit'].map((label) => ({ label, value: label })),
    ];
    const message = isShort ? 'Your move' : paint(layout.prompt ?? 'Your move');
    const choice = answered(
      await prompts.select({
        message,
        options: options as prompts.Option<Click | string>[],
        maxItems: 10,
      }),
    );
    if (choice === 'Quit') throw new Quit();
    if (typeof choice === 'string') return void (await commands[choice]?.());
    if ('play' in choice) {
      const verdict = await client.play(choice.play, snapshot.revision);
      return verdict.ok ? undefined : prompts.log.warn(paint(verdict.message));
    }
    picked = choice.pick ?? picked;
  }
}

export const nextChange = (client: Client): Promise<void> =>
  new Promise((resolve) => {
    const stop = client.subscribe(() => (stop(), resolve()));
  });

/** Whether the game waits for the client's seat. A menu is too slow for jumping in. */
export const mustMove = (look: Look, snapshot: Snapshot): boolean =>
  snapshot.legalMoves.length > 0 &&
  look.draw({ ...snapshot, picked: [] }, look.words).seats[snapshot.seat ?? -1]?.mustMove === true;

/** Resolves to true if the game was played to its end, and false if the person left. */
export async function play(client: Client, look: Look, commands: Commands = {}): Promise<boolean> {
  let told = client.snapshot.moveCount === 0 ? 0 : client.snapshot.events.length;
  try {
    for (;;) {
      const { snapshot } = client;
      const news = look.words.story(snapshot.events.slice(told), snapshot);
      told = snapshot.events.length;
      if (news.length > 0) prompts.log.message(paint(...news));
      if (!snapshot.result && !mustMove(look, snapshot)) {
        await nextChange(client);
        continue;
      }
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
