import type { Bot, BotInput } from 'cardtable';
import type { AnyKitGame } from 'cardtable/kit';

/** A game to prove a learner on, with a player to measure it against. */
export interface ProvingGame {
  rules: AnyKitGame;
  players: number;
  sensible: Bot<unknown, unknown>;
}

interface Playable {
  view(...args: never[]): unknown;
  legalMoves(...args: never[]): readonly unknown[];
}
type ViewOf<Game extends Playable> = ReturnType<Game['view']>;
type MoveOf<Game extends Playable> = ReturnType<Game['legalMoves']>[number];

/** A bot for one game, with the types of its views and moves. */
export type PlayerOf<Game extends Playable> = (
  input: BotInput<ViewOf<Game>, MoveOf<Game>>,
) => MoveOf<Game>;

/** Checks that the player fits the game, then drops their types so that games can share a list. */
export function provingGame<Game extends AnyKitGame & Playable>(
  rules: Game,
  players: number,
  sensible: NoInfer<PlayerOf<Game>>,
): ProvingGame {
  return { rules, players, sensible: sensible as Bot<unknown, unknown> };
}
