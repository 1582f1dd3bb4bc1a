// The fields of a form that choose a game, its players and its rules.
import { findOffering, offerings, presetsOf } from '../common/catalogue.js';
import { optionsOf } from './dom.js';
import { deal, readLink, writeValue, type Link } from './link.js';
import { fieldFor, type Field } from './option-fields.js';

export class RulesForm {
  readonly #form: HTMLElement;
  readonly #onFill: (link: Link) => void;
  #link = readLink('')[0];
  #fields: (Field & { name: string; unchanged: string })[] = [];

  /** `onFill` fills in the form's other fields. */
  constructor(form: HTMLElement, onFill: (link: Link) => void) {
    this.#form = form;
    this.#onFill = onFill;
    form.onchange = ({ target }) => {
      if (target === this.control('game'))
        this.fillIn(readLink(`game=${this.control('game').value}`)[0]);
      else if (target === this.control('preset')) this.fillIn({ ...this.chosen(), options: {} });
      else if (target === this.control('players')) this.fillIn(this.chosen());
    };
  }

  control(name: string): HTMLInputElement {
    return this.#find(`.fields > label > [name=${name}]`);
  }

  /** Fills a menu, and hides it if there is no choice. */
  offer(
    name: string,
    values: readonly (string | number)[],
    chosen: string | number,
    labelOf = (value: string) => value,
  ): void {
    const choices = values.map((value): [string, string] => [`${value}`, labelOf(`${value}`)]);
    this.control(name).replaceChildren(...optionsOf(choices, `${chosen}`));
    (this.control(name).parentElement as HTMLElement).hidden = choices.length < 2;
  }

  fillIn(link: Link): void {
    const { offering } = (this.#link = link);
    const { rules, look } = offering;
    const { min, max } = rules.players;
    const [{ preset: usualPreset }] = readLink(`game=${rules.id}`);
    this.offer(
      'game',
      offerings.map((other) => other.rules.id),
      rules.id,
      (id) => findOffering(id).look.words.title,
    );
    this.offer(
      'preset',
      [...new Set([usualPreset, ...presetsOf(offering)])],
      link.preset,
      (name) => look.words.presets?.[name] ?? (name || 'standard'),
    );
    this.offer('players', [...Array(max + 1).keys()].slice(min), link.players);

    const usual = deal({ ...link, options: {} }).options as Record<string, unknown>;
    this.#fields = Object.entries({ ...usual, ...link.options }).map(([name, value]) => ({
      name,
      ...fieldFor(name, value, look.words.options),
      // A field may write the usual value in another order, so it is compared with what it would read for that.
      unchanged: writeValue(fieldFor(name, usual[name], look.words.options).read()),
    }));
    this.#find('#options').replaceChildren(...this.#fields.map(({ element }) => element));
    this.#find('details').hidden = this.#fields.length === 0;
    this.#find('.problem').textContent = '';
    this.#onFill(link);
  }

  chosen(): Link {
    const changed = this.#fields.filter(({ read, unchanged }) => writeValue(read()) !== unchanged);
    return {
      ...this.#link,
      preset: this.control('preset').value,
      players: Number(this.control('players').value),
      options: Object.fromEntries(changed.map(({ name, read }) => [name, read()])),
    };
  }

  #find<Kind extends HTMLElement>(selector: string): Kind {
    return this.#form.querySelector(selector) as Kind;
  }
}
