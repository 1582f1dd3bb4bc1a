// One line of play under one version of the rules: as many of its moves as those accept, and what each did.
import { isPlainObject, sameJson } from '../../../../engine/json.js';
import { RunningGame } from '../../../../engine/running-game.js';
import {
  createGame,
  type GameTypes,
  type Rules,
  type SavedGame,
  type Snapshot,
} from '../../../../index.js';
import type { Look } from '../../../../look/types.js';

export type MoveRecord = SavedGame['moves'][number];

/** What a game starts from. The options are as they were given, so a change to the defaults takes effect. */
export interface Setup {
  players: number;
  options: object;
  seed: string | number;
  position?: unknown;
}

export interface Step {
  record: MoveRecord;
  /** As its mover was told. */
  events: Snapshot['events'];
  story: string[];
  changes: [name: string, before: unknown, after: unknown][];
}

export const seatName = (seat: number): string => `Seat ${seat}`;

export const startGame = (rules: Rules<GameTypes>, setup: Setup): RunningGame<GameTypes> =>
  createGame(rules, setup) as RunningGame<GameTypes>;

/** All of a position but its cards and its turn, which the events tell. */
export function variablesOf(
  rules: Rules<GameTypes>,
  game: RunningGame<GameTypes>,
): Record<string, unknown> {
  const position = rules.toPosition && game.position();
  if (!isPlainObject(position)) return {};
  const { zones, faceUp, turn, vars, ...rest } = position;
  if ('definition' in rules) return { ...rest, ...(vars as object) };
  return Object.fromEntries(
    Object.entries(rest).filter(([, value]) => typeof value !== 'object' || value === null),
  );
}

/** Follows a game, and tells what each move did. */
export class StepTeller {
  readonly #rules: Rules<GameTypes>;
  readonly #look: Look;
  readonly #game: RunningGame<GameTypes>;
  #variables: Record<string, unknown>;
  #eventCount: number;

  constructor(rules: Rules<GameTypes>, look: Look, game: RunningGame<GameTypes>) {
    this.#rules = rules;
    this.#look = look;
    this.#game = game;
    this.#variables = variablesOf(rules, game);
    this.#eventCount = game.eventCount;
  }

  /** For the move that the game has just made. */
  tell(): Step {
    const game = this.#game;
    const record = RunningGame.lastRecord(game) as MoveRecord;
    const [before, after] = [this.#variables, variablesOf(this.#rules, game)];
    const events = game.events(record.seat, this.#eventCount);
    [this.#variables, this.#eventCount] = [after, game.eventCount];
    const seats = Array.from({ length: game.players }, (_, seat) => ({
      name: seatName(seat),
      bot: false,
      connected: true,
    }));
    const changed = Object.keys({ ...before, ...after }).filter(
      (name) => !sameJson(before[name], after[name]),
    );
    return {
      record,
      events,
      story: this.#look.words.story(events, { seat: null, seats, view: game.view(null) }),
      changes: changed.map((name) => [name, before[name], after[name]]),
    };
  }
}

export interface Replay {
  steps: Step[];
  /** Why the move after those was not made. */
  error?: unknown;
}

/** Throws if the game cannot be dealt. */
export function replay(
  rules: Rules<GameTypes>,
  look: Look,
  setup: Setup,
  moves: readonly MoveRecord[],
): Replay {
  const game = startGame(rules, setup);
  const teller = new StepTeller(rules, look, game);
  const steps: Step[] = [];
  try {
    for (const { seat, move, given = move } of moves) {
      game.play(seat, given);
      steps.push(teller.tell());
    }
    return { steps };
  } catch (error) {
    return { steps, error };
  }
}

/** The game after these steps. Throws if the rules cannot show it to every seat. */
export function gameAfter(
  rules: Rules<GameTypes>,
  setup: Setup,
  steps: readonly Step[],
): RunningGame<GameTypes> {
  const game = startGame(rules, setup);
  for (const { record } of steps) RunningGame.replay(game, record);
  for (let seat = 0; seat < game.players; seat++)
    void [game.view(seat), game.legalMoves(seat), game.events(seat)];
  return game;
}
