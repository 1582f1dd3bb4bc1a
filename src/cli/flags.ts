import { parseArgs } from 'node:util';
import { readValue } from '../engine/setting-up/option-text.js';
import { didYouMean } from '../spelling.js';
import { UsageError, quoted } from './output.js';
import { specOf, type CommandName, type FlagSpec } from './usage.js';

/** What follows a command's name. A flag that is given twice counts as its last, unless it may be repeated. */
export class Flags {
  readonly positionals: string[] = [];
  readonly #values = new Map<string, string[]>();

  constructor(command: CommandName, args: string[]) {
    const { argument, flags } = specOf(command);
    const specs: Record<string, FlagSpec> = { ...flags, help: { about: '' } };
    const options = Object.fromEntries(
      Object.entries(specs).map(([name, { value }]) => [
        name,
        { type: value ? 'string' : 'boolean', ...(name === 'help' && { short: 'h' }) } as const,
      ]),
    );
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      const { name, rawName, value, inlineValue } = token;
      if (!Object.hasOwn(specs, name)) {
        const hint = didYouMean(
          rawName,
          Object.keys(specs).map((known) => `--${known}`),
        );
        throw new UsageError(
          `${command} has no flag ${quoted(rawName)}${hint}. Try cardtable ${command} --help.`,
        );
      }
      if (!specs[name]?.value && value !== undefined)
        throw new UsageError(`${rawName} takes no value.`);
      // A negative number is a value, and anything else with a dash is more likely the next flag.
      if (
        specs[name]?.value &&
        (value === undefined || (!inlineValue && /^-(?![.\d])/.test(value)))
      )
        throw new UsageError(
          `${rawName} needs a value. If it starts with a dash, write ${rawName}=-VALUE.`,
        );
      this.#values.set(name, [...this.list(name), value ?? '']);
    }
    const [, extra] = this.positionals;
    if (extra !== undefined && argument !== '[GAME…]')
      throw new UsageError(
        `${command} takes one ${argument.replace(/\W/g, '').toLowerCase()}, so ${quoted(extra)} is too many.`,
      );
  }

  /** Takes the value for a flag that was not given. */
  fallBack(name: string, value: string | undefined): void {
    if (value && !this.isOn(name)) this.#values.set(name, [value]);
  }

  isOn(name: string): boolean {
    return this.#values.has(name);
  }

  text(name: string): string | undefined {
    return this.#values.get(name)?.at(-1);
  }

  list(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  whole(name: string, min = 0, max = Infinity): number | undefined {
    return this.#numberLike(/^\d{1,15}$/, 'a whole number', name, min, max);
  }

  number(name: string, min: number, max = Infinity): number | undefined {
    return this.#numberLike(/^\d*\.?\d+$/, 'a number', name, min, max);
  }

  /** From flags such as `handSize=2`, with each value as JSON or else as a word. */
  pairs(name: string, texts = this.list(name)): Record<string, unknown> {
    const entries = texts.map((text) => {
      const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
      if (!key) throw new UsageError(`--${name} is written KEY=VALUE, not ${quoted(text)}.`);
      return [key, readValue(value)];
    });
    return Object.fromEntries(entries) as Record<string, unknown>;
  }

  #numberLike(
    form: RegExp,
    kind: string,
    name: string,
    min: number,
    max: number,
  ): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (form.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max < Infinity ? ` from ${min} to ${max}` : min > 0 ? `, ${min} or more` : '';
    throw new UsageError(`--${name} takes ${kind}${range}, not ${quoted(text)}.`);
  }
}
