// The games that a server hosts, and their bots.
import type { Level } from '../../../bots/level.js';
import { takingTurns } from '../../../bots/search/pacing.js';
import { readGameList, type GameEntry } from '../../../game-list.js';
import type { Bot, GameTypes, Rules } from '../../../index.js';
import { lazyBot } from '../../../learn/levels/lazy-bot.js';
import { botWithoutModel, type Thinking } from '../../../learn/levels/without-model.js';

type AnyBot = Bot<unknown, unknown>;

export interface HostedGame {
  rules: Rules<GameTypes>;
  bots: Record<Level, AnyBot>;
  /** Answers at once, for a bot whose time has run out while it waited for its turn. */
  quick: AnyBot;
}

/** A move of a person waits for a few of these slices, in milliseconds, however many bots are thinking. */
const SLICE = 0.2;

function host(entry: GameEntry, thinking: Thinking, onError: (error: unknown) => void): HostedGame {
  const { rules, model } = entry;
  function botAt(level: Level): AnyBot {
    const withoutModel = botWithoutModel(entry, level, thinking);
    if (!model) return withoutModel;
    async function load(): Promise<AnyBot> {
      const { botWithModel } = await import('../../../learn/levels/bot-for.js');
      return botWithModel(
        rules,
        typeof model === 'function' ? await model() : model,
        level,
        thinking,
      );
    }
    return lazyBot(load, withoutModel, undefined, onError);
  }
  return {
    rules,
    bots: { easy: botAt('easy'), normal: botAt('normal'), strong: botAt('strong') },
    quick: botWithoutModel(entry, 'easy'),
  };
}

export function readGames(
  given: readonly unknown[],
  onError: (error: unknown) => void,
): Map<string, HostedGame> {
  const thinking = {
    normal: { iterations: 300, milliseconds: 100 },
    strong: { iterations: 3000, milliseconds: 1000 },
    pacing: takingTurns(SLICE),
  };
  return new Map(
    readGameList(given).map((entry) => [entry.rules.id, host(entry, thinking, onError)]),
  );
}
