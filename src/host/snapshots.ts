import type { LiveGame } from '../engine/game.js';
import { freezeDeep } from '../engine/json.js';
import type { GameTypes, Reader } from '../engine/types.js';
import type { Snapshot } from './client.js';

type Events<T extends GameTypes> = Snapshot<T>['events'];

/** Takes snapshots of a game, each for the same cost however long the game is. */
export class Snapshots<T extends GameTypes> {
  readonly #game: LiveGame<T>;
  /** Each reader's events. Snapshots share these lists, so they only ever grow, and an undo starts new ones. */
  readonly #logs = new Map<Reader, Events<T>[number][]>();

  constructor(game: LiveGame<T>) {
    this.#game = game;
  }

  noteUndo(): void {
    this.#logs.clear();
  }

  take(seat: Reader, seats: Snapshot['seats'], deadline: number | null): Snapshot<T> {
    const game = this.#game;
    const log = this.#logs.get(seat) ?? [];
    this.#logs.set(seat, log);
    for (const event of game.events(seat, log.length)) log.push(event);
    const { length } = log;
    let events: Events<T> | undefined;

    return Object.freeze({
      seat,
      view: freezeDeep(game.view(seat)),
      legalMoves: Object.freeze(game.legalMoves(seat)),
      // The list is copied only if somebody reads it.
      get events(): Events<T> {
        return (events ??= Object.freeze(log.slice(0, length)));
      },
      turn: game.turn,
      result: freezeDeep(game.result),
      moveCount: game.moveCount,
      revision: game.revision,
      seats: freezeDeep(seats),
      deadline,
    });
  }
}
