// A bot that moves for somebody else must not give up their game.
import { callAnswerer } from '../bots/ask.js';
import type { Bot, BotInput } from '../bots/bot.js';
import { isPromise } from '../bots/waiting.js';

/** A game that the library made can tell which moves its rules call a last resort. */
interface KnowsLastResorts {
  '~isLastResort'?(move: unknown): boolean;
}

/** The same bot, but where it would give up while there is another move, it makes one of those at random. */
export function neverGivingUp<View, Move>(bot: Bot<View, Move>, game: object): Bot<View, Move> {
  const isLastResort = (move: Move): boolean =>
    (game as KnowsLastResorts)['~isLastResort']?.(move) === true;

  function correct(move: Move, { legalMoves, random }: BotInput<View, Move>): Move {
    const others = isLastResort(move) ? legalMoves.filter((other) => !isLastResort(other)) : [];
    return others.length > 0 ? random.pick(others) : move;
  }
  const standIn: Bot<View, Move> = (input, signal) => {
    const answer = callAnswerer(bot, input, () => signal as AbortSignal) as
      Move | PromiseLike<Move>;
    return isPromise(answer)
      ? answer.then((move) => correct(move as Move, input))
      : correct(answer, input);
  };
  standIn.readsEvents = bot.readsEvents;
  return standIn;
}
