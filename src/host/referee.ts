// Decides whether a move still answers the game that its player saw.
//
// A seat's question stays open while it must move and others merely answer theirs, so moves that are made at the same
// time all count. Anything else closes it, so a late move never lands on a turn that its player has not seen.
import type { LiveGame, Verdict } from '../engine/game.js';
import { MALFORMED, refusalOf } from '../engine/input/judge.js';
import { readJson } from '../engine/input/read.js';
import { sameJson } from '../engine/json.js';
import type { GameTypes, ReasonOf, Seat } from '../engine/types.js';
import type { StaleRefusal } from './client.js';
import { hasRoundBoundary } from './rounds.js';

/** How many of a seat's verdicts are kept for moves that are sent again. An older move is stale. */
const VERDICTS_KEPT = 64;

export type Ruling<T extends GameTypes> = Verdict<ReasonOf<T>> | StaleRefusal;

export const stale = (message = 'The game has moved on.'): StaleRefusal => ({
  ok: false,
  code: 'stale',
  message,
});

interface SeatRecord<T extends GameTypes> {
  mustMove: boolean;
  /** The oldest revision that the seat may answer. */
  askedAt: number;
  verdicts: { revision: unknown; move: unknown; ruling: Ruling<T> }[];
}

export class Referee<T extends GameTypes> {
  readonly #game: LiveGame<T>;
  readonly #seats: SeatRecord<T>[];
  readonly #report: (error: unknown) => void;
  #eventCount: number;

  constructor(game: LiveGame<T>, report: (error: unknown) => void) {
    this.#game = game;
    this.#report = report;
    this.#eventCount = game.eventCount;
    this.#seats = Array.from({ length: game.players }, (_, seat) => ({
      mustMove: this.#askMustMove(seat),
      askedAt: game.revision,
      verdicts: [],
    }));
  }

  mustMove(seat: Seat): boolean {
    return this.#recordOf(seat).mustMove;
  }

  isStale(seat: Seat, revision: unknown): boolean {
    if (typeof revision !== 'number' || !Number.isInteger(revision)) return true;
    return revision < this.#recordOf(seat).askedAt || revision > this.#game.revision;
  }

  /** Follows a change to the game: a seat's move, or an undo if `mover` is null. */
  noteChange(mover: Seat | null): void {
    const game = this.#game;
    const closesAll =
      mover === null || hasRoundBoundary(game, this.#eventCount) || !this.mustMove(mover);
    this.#eventCount = game.eventCount;
    this.#seats.forEach((record, seat) => {
      const mustMove = this.#askMustMove(seat);
      const staysOpen = !closesAll && seat !== mover && record.mustMove && mustMove;
      record.mustMove = mustMove;
      if (!staysOpen) record.askedAt = game.revision;
      if (mover === null) record.verdicts = [];
    });
  }

  /** Makes the move if it is neither stale nor against the rules. One that comes again gets its first verdict. */
  play(seat: Seat, given: unknown, revision: unknown): Ruling<T> {
    let move: unknown;
    try {
      move = readJson(given, MALFORMED);
    } catch (error) {
      return refusalOf(error) as Ruling<T>;
    }
    const { verdicts } = this.#recordOf(seat);
    const first = verdicts.find((kept) => kept.revision === revision && sameJson(kept.move, move));
    if (first) return first.ruling;

    // This verdict is not kept. A revision that is past stays stale, and one that is still to come must count when it has.
    if (this.isStale(seat, revision)) {
      const isToCome = typeof revision === 'number' && revision > this.#game.revision;
      return Object.freeze(isToCome ? stale('The game has not come so far yet.') : stale());
    }
    const ruling = this.#game.check(seat, move);
    if (ruling.ok) this.#game.play(seat, move);
    if (verdicts.push({ revision, move, ruling }) > VERDICTS_KEPT) verdicts.shift();
    return Object.freeze(ruling);
  }

  /** The move has been made by now, so a hook that throws must not keep the host from following it. */
  #askMustMove(seat: Seat): boolean {
    try {
      return this.#game.mustMove(seat);
    } catch (error) {
      this.#report(error);
      return false;
    }
  }

  #recordOf(seat: Seat): SeatRecord<T> {
    return this.#seats[seat] as SeatRecord<T>;
  }
}
