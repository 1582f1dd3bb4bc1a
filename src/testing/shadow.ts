import { isPlainObject } from '../engine/json.js';
import { startRun, type Start, type Run } from '../engine/start.js';
import type { GameTypes, Reader, Seat } from '../engine/types.js';
import { ensure, ensureJson, show } from './breach.js';
import { codesOf, secretsOf, without, wordsIn } from './secrets.js';

/**
 * A game run on the bare module, beside the engine's. The engine copies and tidies what a module
 * gives, so only here can the state, and values as the module made them, be examined.
 */
export class Shadow<T extends GameTypes> {
  readonly #start: Start<T>;
  readonly #readers: Reader[];
  readonly #pack: string[];
  readonly #table: Run<T> | undefined;
  /** Events of this move, each with the cards in it that were secret as it was emitted. */
  #suspects: { reader: Reader; event: unknown; words: string[] }[] = [];

  constructor(start: Start<T>) {
    this.#start = start;
    this.#readers = [null, ...Array(start.players).keys()];
    this.#table = startRun(start, (event) => this.#hear(event));
    this.#pack = this.#allCards();
    this.#checkEvents([]);
  }

  get state(): T['state'] {
    return this.#table?.state;
  }

  play(seat: Seat, move: T['move']): void {
    const { state, context } = this.#table as Run<T>;
    const secretsBefore = this.#readers.map((reader) => this.#secrets(reader));
    const returned: unknown = this.#start.rules.apply(state, seat, move, context);
    ensure(
      returned === undefined,
      'moves',
      () => 'apply must change the state in place, and return nothing',
    );

    const cards = this.#allCards();
    const [lost, gained] = [without(this.#pack, cards), without(cards, this.#pack)];
    ensure(
      lost.length + gained.length === 0,
      'cards',
      () => `cards lost: ${show(lost)}, gained: ${show(gained)}`,
    );
    this.#checkEvents(secretsBefore);
  }

  /** The reader's view, once it has passed. */
  view(reader: Reader): T['view'] {
    const view = this.#start.rules.view(this.state, reader);
    ensureJson(view, 'view');
    const secrets = this.#secrets(reader);
    const leak = wordsIn(view, this.#start.options).find((word) => secrets.has(word));
    ensure(
      leak === undefined,
      'secrets',
      () => `the view of ${nameOf(reader)} shows ${leak}: ${show(view)}`,
    );
    return view;
  }

  #hear(emitted: unknown): void {
    for (const reader of this.#readers) {
      const event: unknown = typeof emitted === 'function' ? emitted(reader) : emitted;
      ensureJson(event, 'event');
      const isEvent =
        isPlainObject(event) &&
        typeof event.type === 'string' &&
        !('index' in event || 'moveIndex' in event);
      ensure(
        isEvent,
        'json',
        () => `an event needs a type for every reader, and no index or moveIndex: ${show(event)}`,
      );
      const words = wordsIn(event, this.#start.options);
      // During the set-up there is no state to ask yet.
      const secrets = this.#table && this.#secrets(reader);
      this.#suspects.push({
        reader,
        event,
        words: words.filter((word) => secrets?.has(word) ?? true),
      });
    }
  }

  /** A card may be named if the reader could see it before the move, during it, or after it. */
  #checkEvents(secretsBefore: Set<string>[]): void {
    for (const { reader, event, words } of this.#suspects.filter(({ words }) => words.length > 0)) {
      const [before, after] = [secretsBefore[this.#readers.indexOf(reader)], this.#secrets(reader)];
      const leak = words.find((word) => after.has(word) && (before?.has(word) ?? true));
      ensure(
        leak === undefined,
        'secrets',
        () => `an event shows ${leak} to ${nameOf(reader)}: ${show(event)}`,
      );
    }
    this.#suspects = [];
  }

  #secrets(reader: Reader): Set<string> {
    return secretsOf(this.#start.rules, this.state, reader);
  }

  #allCards(): string[] {
    return codesOf(this.#start.rules.allCards?.(this.state));
  }
}

const nameOf = (reader: Reader): string => (reader === null ? 'a spectator' : `seat ${reader}`);
