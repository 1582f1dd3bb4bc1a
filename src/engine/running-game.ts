import { CardGameError, requireInteger } from '../errors.js';
import type { Seed } from '../random/seed.js';
import { EventLog } from './event-log.js';
import type { LiveGame, SavedGame, Verdict } from './game.js';
import { copyJson, sameJson, toFrozenList } from './json.js';
import { MALFORMED, asRefusalError, judgeMove, refusalOf, type Accepted } from './input/judge.js';
import { readJson, refuseAt } from './input/read.js';
import { validate, validateSaved } from './input/schema.js';
import { writeSave } from './saves/write-save.js';
import { toResult } from './authoring/ranking.js';
import type { Outcome, Rules } from './rules.js';
import { noSuchSeat } from './authoring/seats.js';
import { ignoreEvent, startRun, refusePosition, type Start, type Run } from './start.js';
import type {
  EndingOf,
  EventOf,
  GameEvent,
  GameResult,
  GameTypes,
  MoveRecord,
  OptionsOf,
  PositionOf,
  Reader,
  ReasonOf,
  Seat,
} from './types.js';
import { copyView } from './view-copy.js';
import type { EventFaultWatcher, Watcher } from './watch.js';

const NOBODY = -1;

/** −0 passes for seat 0, but JSON would not give it back. */
const withoutMinusZero = (seat: Seat): Seat => (seat === 0 ? 0 : seat);

/**
 * A game is its start and its moves. The state, the outcome, the events and the last list of legal
 * moves are caches, which a replay can make again.
 */
export class RunningGame<T extends GameTypes> implements LiveGame<T> {
  readonly #start: Start<T>;
  readonly #rules: Rules<T>;
  readonly #records: SavedGame<T>['moves'] = [];
  #revision = 0;
  #watchers: Set<Watcher> | null = null;

  #run: Run<T> | null = null;
  #outcome: Outcome<EndingOf<T>> | null = null;
  #log: EventLog<T> | null = null;
  #history: readonly MoveRecord<T['move']>[] | null = null;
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
    return this.#records.length;
  }

  get moves(): readonly MoveRecord<T['move']>[] {
    this.#history ??= Object.freeze(
      this.#records.map(({ seat, move }) => Object.freeze({ seat, move })),
    );
    return this.#history;
  }

  get eventCount(): number {
    return this.#eventsOf(null).length;
  }

  get revision(): number {
    return this.#revision;
  }

  /** For `watchGame`. It is not a part of the public API. */
  get '~watchers'(): Set<Watcher> {
    return (this.#watchers ??= new Set());
  }

  /** For `watchEventFaults`. It is not a part of the public API. */
  get '~eventFaultWatchers'(): Set<EventFaultWatcher> {
    return this.#eventLog().faultWatchers;
  }

  /** For a host's stand-in. It is not a part of the public API. */
  '~isLastResort'(move: T['move']): boolean {
    return this.#rules.isLastResort?.(move) === true;
  }

  legalMoves(seat: Reader): T['move'][] {
    return this.#isSeat(seat) ? this.#movesOf(seat).slice() : [];
  }

  mustMove(seat: Seat): boolean {
    if (this.turn === null || !this.#isSeat(seat)) return false;
    if (seat === this.turn) return true;
    return (
      this.#rules.mustMove?.(this.#current().state, seat) === true && this.#movesOf(seat).length > 0
    );
  }

  check(seat: unknown, move: unknown): Verdict<ReasonOf<T>> {
    try {
      this.#accept(seat, move);
      return { ok: true };
    } catch (error) {
      return refusalOf(error) as Verdict<ReasonOf<T>>;
    }
  }

  play(seat: Seat, move: T['move']): void {
    this.#apply(seat, this.#accept(seat, move));
  }

  /**
   * Makes a move from a save. A save holds moves as the schema gave them, so a listed one is taken as
   * it is, and no other is converted a second time.
   */
  static replay<T extends GameTypes>(
    game: RunningGame<T>,
    record: SavedGame['moves'][number],
  ): void {
    const { seat, given } = record;
    const move = readJson(record.move, MALFORMED);
    if (given !== undefined) {
      const accepted = game.#accept(seat, given);
      if (!sameJson(accepted.move, move)) refuseAt(MALFORMED, [], 'does not agree with given');
      return game.#apply(seat, accepted);
    }
    const listed = game.legalMoves(seat).find((other) => sameJson(other, move));
    game.#apply(
      seat,
      listed === undefined ? game.#accept(seat, move, validateSaved) : { move: listed },
    );
  }

  /** The last move as a save would have it, without the cost of listing them all. */
  static lastRecord<T extends GameTypes>(
    game: RunningGame<T>,
  ): SavedGame<T>['moves'][number] | undefined {
    return game.#records.at(-1);
  }

  /** A view as the module made it, which may share parts with the state. It is for those who only write it as JSON. */
  static peekView<T extends GameTypes>(game: RunningGame<T>, seat: Reader): T['view'] {
    return game.#rules.view(game.#current().state, game.#readerOf(seat));
  }

  /** The module's own state, which is only to be read. */
  static peekState<T extends GameTypes>(game: RunningGame<T>): T['state'] {
    return game.#current().state;
  }

  view(seat: Reader): T['view'] {
    return copyView(RunningGame.peekView(this, seat));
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
    if (this.moveCount === 0) return false;
    this.undoTo(this.moveCount - 1);
    return true;
  }

  undoTo(moveCount: number): void {
    requireInteger('moveCount', moveCount, 0, this.moveCount);
    if (moveCount === this.moveCount) return;
    this.#records.length = moveCount;
    this.#log?.undoTo(moveCount);
    this.#run = null;
    this.#listedSeat = NOBODY;
    this.#announce(null);
  }

  save(): SavedGame<T> {
    return writeSave(this.#start, this.#records);
  }

  #apply(seat: Seat, { move, given }: Accepted<T['move']>): void {
    const mover = withoutMinusZero(seat);
    const run = this.#current();
    // Should a hook throw half way, the next reader finds no run and replays a sound one.
    this.#run = null;
    this.#listedSeat = NOBODY;
    this.#rules.apply(run.state, mover, move, run.context);
    this.#outcome = this.#rules.result(run.state);
    this.#run = run;
    this.#records.push(given === undefined ? { seat: mover, move } : { seat: mover, move, given });
    this.#announce(mover, move);
  }

  #announce(mover: Seat | null, move?: T['move']): void {
    this.#revision++;
    this.#history = null;
    this.#watchers?.forEach((watcher) => watcher(mover, move));
  }

  #current(): Run<T> {
    return this.#run ?? this.#replay();
  }

  #replay(): Run<T> {
    const run = startRun(this.#start, ignoreEvent);
    for (const { seat, move } of this.#records) {
      this.#rules.apply(run.state, seat, move, run.context);
    }
    this.#outcome = this.#rules.result(run.state);
    return (this.#run = run);
  }

  #movesOf(seat: Seat): readonly T['move'][] {
    if (seat !== this.#listedSeat) {
      const { state } = this.#current();
      this.#listedMoves = this.#outcome
        ? []
        : toFrozenList(this.#rules.legalMoves(state, withoutMinusZero(seat)));
      this.#listedSeat = seat;
    }
    return this.#listedMoves;
  }

  #accept(seat: unknown, move: unknown, check = validate): Accepted<T['move']> {
    try {
      const { state } = this.#current();
      if (this.#outcome) throw new CardGameError('game-over', 'The game is over.');
      if (!this.#isSeat(seat)) throw noSuchSeat(seat);
      const listed = this.#movesOf(seat);
      if (listed.length === 0) {
        throw new CardGameError('not-your-turn', `It is not seat ${seat}'s turn.`);
      }
      // A listed move is frozen, so one that comes back to us needs no second look.
      if (typeof move === 'object' && listed.includes(move)) return { move };
      return judgeMove(this.#rules, state, withoutMinusZero(seat), listed, move, check);
    } catch (error) {
      throw asRefusalError(error);
    }
  }

  #eventsOf(reader: Reader): readonly GameEvent<EventOf<T>>[] {
    return this.#eventLog().read(reader, this.#records);
  }

  #eventLog(): EventLog<T> {
    return (this.#log ??= new EventLog(this.#start));
  }

  #isSeat(seat: unknown): seat is Seat {
    return Number.isInteger(seat) && (seat as Seat) >= 0 && (seat as Seat) < this.#start.players;
  }

  #readerOf(seat: unknown): Reader {
    if (seat === null) return null;
    if (!this.#isSeat(seat)) throw noSuchSeat(seat);
    return withoutMinusZero(seat);
  }
}
