import { CardGameError, requireInteger } from '../errors.js';
import type { Seed } from '../random/seed.js';
import { EventLog } from './event-log.js';
import type { Game, SavedGame, Verdict } from './game.js';
import { copyJson, toConstants } from './json.js';
import { judgeMove, refusalOf } from './judge.js';
import { toResult } from './ranking.js';
import type { Outcome, Rules } from './rules.js';
import { noSuchSeat } from './seats.js';
import { ignoreEvent, layTable, refusePosition, type Start, type Table } from './start.js';
import type {
  EndingOf,
  EventOf,
  GameEvent,
  GameResult,
  GameTypes,
  OptionsOf,
  PositionOf,
  Reader,
  ReasonOf,
  Seat,
} from './types.js';

export const SAVE_FORMAT = 1;

const NOBODY = -1;

/** A game is its start and its moves. All else here is worked out from those, and can be again. */
export class RunningGame<T extends GameTypes> implements Game<T> {
  readonly #start: Start<T>;
  readonly #rules: Rules<T>;
  readonly #seats: Seat[] = [];
  readonly #moves: T['move'][] = [];
  #revision = 0;

  #table: Table<T> | null = null;
  #outcome: Outcome<EndingOf<T>> | null = null;
  #log: EventLog<T> | null = null;
  #listedSeat = NOBODY;
  #listedMoves: readonly T['move'][] = [];

  constructor(start: Start<T>) {
    this.#start = start;
    this.#rules = start.rules;
    this.#replay();
  }

  get players(): number {
    return this.#start.players;
  }

  get seed(): Seed {
    return this.#start.seed;
  }

  get options(): OptionsOf<T> {
    return this.#start.options;
  }

  get turn(): Seat | null {
    const { state } = this.#current();
    return this.#outcome ? null : this.#rules.turn(state);
  }

  get result(): GameResult<EndingOf<T>> | null {
    this.#current();
    return this.#outcome ? toResult(this.#outcome) : null;
  }

  get moveCount(): number {
    return this.#moves.length;
  }

  get eventCount(): number {
    return this.#eventsOf(null).length;
  }

  get revision(): number {
    return this.#revision;
  }

  legalMoves(seat: Reader): T['move'][] {
    return this.#isSeat(seat) ? this.#movesOf(seat).slice() : [];
  }

  check(seat: unknown, move: unknown): Verdict<ReasonOf<T>> {
    try {
      this.#accept(seat, move);
      return { ok: true };
    } catch (error) {
      return { ok: false, ...refusalOf(error) } as Verdict<ReasonOf<T>>;
    }
  }

  play(seat: Seat, move: T['move']): void {
    const accepted = this.#accept(seat, move);
    const mover = seat | 0;
    const table = this.#current();
    // Should a hook throw half way, the next reader finds no table and replays a sound one.
    this.#table = null;
    this.#listedSeat = NOBODY;
    this.#rules.apply(table.state, mover, accepted, table.context);
    this.#outcome = this.#rules.result(table.state);
    this.#table = table;
    this.#seats.push(mover);
    this.#moves.push(accepted);
    this.#revision++;
  }

  view(seat: Reader): T['view'] {
    return copyJson(this.#rules.view(this.#current().state, this.#readerOf(seat)));
  }

  events(seat: Reader, since = 0): GameEvent<EventOf<T>>[] {
    const reader = this.#readerOf(seat);
    requireInteger('since', since, 0);
    return this.#eventsOf(reader).slice(since);
  }

  position(): PositionOf<T> {
    if (!this.#rules.toPosition) refusePosition();
    return copyJson(this.#rules.toPosition(this.#current().state));
  }

  undo(): boolean {
    if (this.#moves.length === 0) return false;
    this.#seats.pop();
    this.#moves.pop();
    this.#revision++;
    this.#table = this.#log = null;
    this.#listedSeat = NOBODY;
    return true;
  }

  save(): SavedGame<T> {
    const { rules, rulesVersion, players, options, seed, position } = this.#start;
    const moves = this.#seats.map((seat, index) => ({ seat, move: this.#moves[index] }));
    const saved = {
      format: SAVE_FORMAT,
      game: rules.id,
      rulesVersion,
      players,
      options,
      seed,
      position,
      moves,
    };
    return JSON.parse(JSON.stringify(saved)) as SavedGame<T>;
  }

  #current(): Table<T> {
    return this.#table ?? this.#replay();
  }

  #replay(): Table<T> {
    const table = layTable(this.#start, ignoreEvent);
    this.#seats.forEach((seat, index) => {
      this.#rules.apply(table.state, seat, this.#moves[index], table.context);
    });
    this.#outcome = this.#rules.result(table.state);
    return (this.#table = table);
  }

  #movesOf(seat: Seat): readonly T['move'][] {
    if (seat !== this.#listedSeat) {
      const { state } = this.#current();
      this.#listedMoves = this.#outcome ? [] : toConstants(this.#rules.legalMoves(state, seat | 0));
      this.#listedSeat = seat;
    }
    return this.#listedMoves;
  }

  #accept(seat: unknown, move: unknown): T['move'] {
    const { state } = this.#current();
    if (this.#outcome) throw new CardGameError('game-over', 'The game is over.');
    if (!this.#isSeat(seat)) throw noSuchSeat(seat);
    const listed = this.#movesOf(seat);
    if (listed.length === 0)
      throw new CardGameError('not-your-turn', `It is not seat ${seat}'s turn.`);
    // A listed move is frozen, so one that comes back to us needs no second look.
    if (typeof move === 'object' && listed.includes(move)) return move;
    return judgeMove(this.#rules, state, seat | 0, listed, move);
  }

  #eventsOf(reader: Reader): readonly GameEvent<EventOf<T>>[] {
    this.#log ??= new EventLog(this.#start);
    return this.#log.read(reader, this.#seats, this.#moves);
  }

  #isSeat(seat: unknown): seat is Seat {
    return Number.isInteger(seat) && (seat as Seat) >= 0 && (seat as Seat) < this.#start.players;
  }

  #readerOf(seat: unknown): Reader {
    if (seat === null) return null;
    if (!this.#isSeat(seat)) throw noSuchSeat(seat);
    return seat | 0;
  }
}
