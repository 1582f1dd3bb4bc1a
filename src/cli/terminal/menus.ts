// Asks a person for one move.
import * as prompts from '@clack/prompts';
import type { Client, Snapshot } from '../../index.js';
import type { AmountLayout, Click, Layout, Look } from '../../look/types.js';
import { cardText, nameOf, paint } from './text.js';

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
  look: Look,
  { seats, middle, buttons = [] }: Layout,
  snapshot: Snapshot,
): { label: string; click: Click }[] {
  const zones = [...seats.flatMap((seat) => seat.zones), ...middle.flat()];
  const things = [
    ...zones.flatMap(({ cards }) =>
      cards.map((card) => ({ ...card, label: cardText(card.code, look, snapshot) })),
    ),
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

/** The click that confirms a number, once the person has typed one. */
async function askAmount(
  look: Look,
  snapshot: Snapshot,
  { amount, prompt, buttons = [] }: Layout,
): Promise<Click> {
  const { label, min, max, value, clickFor } = amount as AmountLayout;
  const confirming = (text: string | undefined): Click | undefined => {
    const number = Number(text?.trim() || value);
    const { pick: picked = [] } = Number.isSafeInteger(number) ? clickFor(number) : {};
    if (picked.length === 0) return undefined;
    return look.draw({ ...snapshot, picked }, look.words).buttons?.find(({ primary }) => primary)
      ?.click;
  };
  const suggestions = buttons.flatMap(({ label: name, click, primary }) => {
    const suggested = look.draw({ ...snapshot, picked: click.pick ?? [] }, look.words).amount
      ?.value;
    return primary || name === String(suggested) ? [] : `${name}: ${suggested}`;
  });
  const range = `${min} to ${max}`;
  // The usual prompt has the range in it, and a game's own may not.
  const heading = prompt?.includes(range) ? prompt : `${prompt ?? label} (${range})`;
  const typed = await prompts.text({
    message: paint([heading, ...suggestions].join('   ')),
    placeholder: String(value),
    validate(text) {
      const click = confirming(text);
      return click ? click.say && paint(click.say) : 'Type a whole number.';
    },
  });
  return confirming(answered(typed)) ?? {};
}

/** Each listed move by its name, and a way to any number that is not listed. */
function listedIn(
  look: Look,
  snapshot: Snapshot,
  { buttons = [], amount }: Layout,
): { label: string; click: Click }[] {
  const setsNumber = ({ click }: { click: Click }): boolean =>
    click.pick !== undefined &&
    look.draw({ ...snapshot, picked: click.pick }, look.words).amount !== undefined;
  return [
    ...snapshot.legalMoves.map((play) => ({
      label: look.words.move(play, snapshot),
      click: { play },
    })),
    ...(amount ? [] : buttons.filter(setsNumber)),
  ];
}

async function isMeant(look: Look, snapshot: Snapshot, move: unknown): Promise<boolean> {
  if (!look.games?.some((rules) => rules.isLastResort?.(move))) return true;
  const message = paint(`${look.words.move(move, snapshot)}: are you sure?`);
  return answered(await prompts.confirm({ message, initialValue: false }));
}

/** A click, or the label of a command. */
async function askMenu(
  look: Look,
  snapshot: Snapshot,
  layout: Layout,
  picked: readonly string[],
  commands: Commands,
): Promise<Click | string> {
  const isListed = picked.length === 0 && snapshot.legalMoves.length <= MOST_LISTED;
  const entries = isListed ? listedIn(look, snapshot, layout) : stepsIn(look, layout, snapshot);
  const anyNumber = layout.amount
    ? [{ label: `${layout.amount.label}…`, click: layout.amount.clickFor(layout.amount.value) }]
    : [];
  const cancel = picked.length > 0 ? [{ label: 'Cancel', click: { pick: [] } }] : [];
  const options: { label: string; value: Click | string }[] = [
    ...[...entries, ...anyNumber, ...cancel].map(({ label, click }) => ({
      label: paint(label),
      value: click,
    })),
    ...[...Object.keys(commands), 'Quit'].map((label) => ({ label, value: label })),
  ];
  const choice = answered(
    await prompts.select({
      message: paint(layout.prompt ?? 'Your move'),
      options: options as prompts.Option<Click | string>[],
      maxItems: 10,
    }),
  );
  if (choice === 'Quit') throw new Quit();
  return choice;
}

/** Asks until the person has made a move or given a command. */
export async function ask(
  client: Client,
  look: Look,
  snapshot: Snapshot,
  commands: Commands,
): Promise<void> {
  for (let picked: readonly string[] = []; ;) {
    const layout = look.draw({ ...snapshot, picked }, look.words);
    const choice =
      layout.amount && picked.length > 0
        ? await askAmount(look, snapshot, layout)
        : await askMenu(look, snapshot, layout, picked, commands);
    if (typeof choice === 'string') return void (await commands[choice]?.());
    if (!('play' in choice)) picked = choice.pick ?? picked;
    else if (picked.length > 0 || (await isMeant(look, snapshot, choice.play)))
      return make(client, look, snapshot, choice.play);
  }
}

export async function make(
  client: Client,
  { words }: Look,
  { revision }: Snapshot,
  move: unknown,
): Promise<void> {
  const verdict = await client.play(move, revision);
  if (verdict.ok) return;
  prompts.log.warn(
    paint((verdict.code !== 'stale' && words.refusal?.(verdict, move)) || verdict.message),
  );
}
