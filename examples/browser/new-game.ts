// The form that starts a game.
import { BOT_NAMES, UsageError, offerings, presetsOf } from '../common/catalogue.js';
import { find, optionsOf } from './dom.js';
import { deal, newSeed, readLink, writeValue, type Link } from './link.js';
import { fieldFor } from './option-fields.js';

const dialog = find<HTMLDialogElement>('dialog');
const form = find<HTMLFormElement>('form');
const control = (name: string): HTMLInputElement => find(`#fields > label > [name=${name}]`);

function fillIn(link: Link, start: (link: Link) => void): void {
  const { offering } = link;
  const { rules, look } = offering;
  const choose = (name: string, choices: [string, string][], chosen: string): void => {
    control(name).replaceChildren(...optionsOf(choices, chosen));
    (control(name).parentElement as HTMLElement).hidden = choices.length < 2;
  };
  const plain = (values: unknown[]): [string, string][] =>
    values.map((value) => [`${value}`, `${value}` || 'standard']);
  const { min, max } = rules.players;
  const [{ preset: usualPreset }] = readLink(`game=${rules.id}`);
  choose(
    'game',
    offerings.map((other) => [other.rules.id, other.look.words.title]),
    rules.id,
  );
  choose('preset', plain([...new Set([usualPreset, ...presetsOf(offering)])]), link.preset);
  choose(
    'players',
    plain(Array.from({ length: max - min + 1 }, (_, more) => min + more)),
    `${link.players}`,
  );
  choose('bot', plain(max > 1 ? BOT_NAMES : [link.bot]), link.bot);

  const usual = deal({ ...link, options: {} }).options as Record<string, unknown>;
  const fields = Object.entries({ ...usual, ...link.options }).map(([name, value]) => ({
    name,
    ...fieldFor(name, value, look.words.options),
    // A field may write the usual value in another order, so it is compared with what it would read for that.
    unchanged: writeValue(fieldFor(name, usual[name], look.words.options).read()),
  }));
  find('#options').replaceChildren(...fields.map(({ element }) => element));
  find('details').hidden = fields.length === 0;
  find('#problem').textContent = '';

  const chosen = (): Link => ({
    offering,
    preset: control('preset').value,
    players: Number(control('players').value),
    bot: control('bot').value,
    seed: control('seed').value || newSeed(),
    options: Object.fromEntries(
      fields.flatMap(({ name, read, unchanged }) =>
        writeValue(read()) === unchanged ? [] : [[name, read()]],
      ),
    ),
  });
  form.onchange = ({ target }) => {
    if (target === control('game')) fillIn(readLink(`game=${control('game').value}`)[0], start);
    else if (target === control('preset')) fillIn({ ...chosen(), options: {} }, start);
    else if (target === control('players')) fillIn(chosen(), start);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      const next = chosen();
      deal(next);
      dialog.close();
      start(next);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      find('#problem').textContent = error.message;
    }
  };
}

export function askForGame(current: Link, start: (link: Link) => void): void {
  fillIn(current, start);
  control('seed').value = '';
  find('#cancel').onclick = () => dialog.close();
  dialog.showModal();
}
