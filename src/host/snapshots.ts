import type { LiveGame } from '../engine/game.js';
import { freezeDeep } from '../engine/json.js';
import type { GameTypes, Reader, Seat } from '../engine/types.js';
import { freezeView } from '../engine/view-copy.js';
import type { Snapshot, StandInMove } from './client.js';

type Events<T extends GameTypes> = Snapshot<T>['events'];

/** A snapshot with the events that `log` has now. The log must only ever grow, since it is copied only if somebody reads it. */
export function snapshotWith<T extends GameTypes>(
  log: Events<T>,
  fields: Omit<Snapshot<T>, 'events'>,
): Snapshot<T> {
  const { length } = log;
  let events: Events<T> | undefined;
  return Object.freeze({
    ...fields,
    get events(): Events<T> {
      return (events ??= Object.freeze(log.slice(0, length)));
    },
  });
}

/** Takes snapshots of a game, each for the same cost however long the game is. */
export class Snapshots<T extends GameTypes> {
  readonly #game: LiveGame<T>;
  /** Each reader's events. Snapshots share these lists, so they only ever grow, and an undo starts new ones. */
  readonly #logs = new Map<Reader, Events<T>[number][]>();
  #standIns: readonly StandInMove[] = [];

  constructor(game: LiveGame<T>) {
    this.#game = game;
  }

  noteUndo(): void {
    this.#logs.clear();
    this.#standIns = this.#standIns.filter(({ moveIndex }) => moveIndex < this.#game.moveCount);
  }

  /** The latest move was made for a person whose time had run out. */
  noteTimeUp(): void {
    const { moves, moveCount } = this.#game;
    const seat = moves.at(-1)?.seat as Seat;
    const marked = Object.freeze({ moveIndex: moveCount - 1, seat, cause: 'clock' } as const);
    this.#standIns = [...this.#standIns, marked];
  }

  take(
    seat: Reader,
    seats: Snapshot['seats'],
    deadline: number | null,
    reactionDeadline: number | undefined,
  ): Snapshot<T> {
    const game = this.#game;
    const log = this.#logs.get(seat) ?? [];
    this.#logs.set(seat, log);
    for (const event of game.events(seat, log.length)) log.push(event);
    return snapshotWith(log, {
      seat,
      view: freezeView(game.view(seat)),
      legalMoves: Object.freeze(game.legalMoves(seat)),
      turn: game.turn,
      result: freezeDeep(game.result),
      moveCount: game.moveCount,
      revision: game.revision,
      seats: freezeDeep(seats),
      deadline,
      ...(reactionDeadline !== undefined && { reactionDeadline }),
      ...(this.#standIns.length > 0 && { standIns: Object.freeze(this.#standIns) }),
    });
  }
}
