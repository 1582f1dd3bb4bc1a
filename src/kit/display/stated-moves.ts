// What a game says of a move, laid over what would be guessed.
import type { CardLike, Wording } from '../../index.js';
import type { Message } from '../../words/wording.js';
import { choosesCards, type Move, type MoveSpec, type Picked } from '../definition/move-spec.js';
import { labelOf } from '../definition/zone-map.js';
import { LiveZone } from '../state/live-zone.js';
import type { State } from '../state/state.js';
import type { AnyDefinition } from '../types/definition.js';
import type { MoveDisplay } from '../types/display.js';
import type { ZonePlace } from '../types/table.js';
import { asMessage, moverOf, pickedIn, type Author } from './author.js';
import { guessMove, madeIn, type ValueNames } from './guesses/guess-moves.js';
import { labelWithChoices, paramOf } from './move-words.js';
import type { AnyEvent, Moment, WholeMove } from './types.js';

type ValueFunction = (value: unknown, t: never, me: number) => Wording;

const placeOf = (state: State, zone: unknown): ZonePlace | undefined =>
  zone ? LiveZone.require(state, zone).place : undefined;

/** A `told` replaces the lines about where cards went, but for cards that the reader gets. A fold needs no second line either. */
function isReplacedByTold(
  { seat, setting }: Moment,
  spec: MoveSpec,
  event: AnyEvent,
  before: readonly AnyEvent[],
): boolean {
  if (event.type === 'cards') {
    // A trick that goes to a face-down pile is out of play, and not something that the reader has got.
    const isPutAway = setting.zoneMap.byLabel.get(labelOf(event.to))?.seenBy === 'nobody';
    return seat === null || event.to.seat !== seat || event.from.seat === seat || isPutAway;
  }
  const mover = before.findLast((earlier) => earlier.type === 'move')?.seat;
  return event.type === 'sit-out' && event.seat === mover && !spec.choices.some(choosesCards);
}

export function wholeMove(
  definition: AnyDefinition,
  spec: MoveSpec,
  hasStock: boolean,
  author: Author,
): WholeMove {
  const stated = (definition.display?.moves?.[spec.type] ?? {}) as MoveDisplay<
    never,
    CardLike,
    Picked
  >;
  const { label, prompt, values = {}, told, tap, drop, auto } = stated;
  const field = `moves.${spec.type}`;

  const nameOf: ValueNames = (at, { name }, value, mover = moverOf(at)) => {
    const naming = (values as Record<string, ValueFunction | undefined>)[name];
    return (
      naming &&
      author.ask(at, `${field}.values.${name}`, (state) =>
        asMessage(state, naming(value, state.table, mover)),
      )
    );
  };
  const guessed = guessMove(
    spec,
    hasStock,
    nameOf,
    typeof label === 'function' ? undefined : label,
  );

  /** Two moves must not share a button, so any choice that the function does not read is added to what it gives. */
  function statedLabel(at: Moment, move: Move): Message | undefined {
    const read = new Set<string | symbol>();
    const noting = (picked: Picked): Picked =>
      new Proxy(picked, { get: (_, name) => (read.add(name), picked[name as string]) });
    const text = author.text(at, `${field}.label`, label, (state) => [
      moverOf(at),
      noting(pickedIn(state, spec, move)),
    ]);
    const unread = madeIn(at, spec, move, nameOf).filter(({ choice }) => !read.has(choice.name));
    return text && labelWithChoices(text, unread);
  }

  return {
    ...guessed,
    label: (at, move) =>
      (typeof label === 'function' && statedLabel(at, move)) || guessed.label(at, move),
    prompt: (at, move) =>
      author.text(at, `${field}.prompt`, prompt, (state) => [
        moverOf(at),
        pickedIn(state, spec, move),
      ]),
    ...(told !== undefined && {
      told(at, event) {
        if (told === false) return false;
        const [text, own] = typeof told === 'string' ? [told] : told;
        const choices = madeIn(at, spec, event.move as Move).map((made) => [
          made.choice.name,
          paramOf(made),
        ]);
        return [text, { ...Object.fromEntries(choices), ...own }];
      },
      tellsOf: (at, event, before) => isReplacedByTold(at, spec, event, before),
    }),
    ...(tap && {
      guessedTap: undefined,
      tap: (at) =>
        author.ask(at, `${field}.tap`, (state) => placeOf(state, tap(state.table, moverOf(at)))),
    }),
    ...(drop && {
      drop: (at, move) =>
        author.ask(at, `${field}.drop`, (state) =>
          placeOf(state, drop(state.table, moverOf(at), pickedIn(state, spec, move))),
        ),
    }),
    isAuto: (at, move) =>
      typeof auto === 'function'
        ? Boolean(
            author.ask(at, `${field}.auto`, (state) =>
              auto(state.table, moverOf(at), pickedIn(state, spec, move)),
            ),
          )
        : auto === true && at.legalMoves.length === 1,
  };
}
