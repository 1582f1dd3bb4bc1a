// Runs a game in the page, with the player in seat 0 and bots in the others.
import { callAnswerer } from '../../bots/ask.js';
import { createHost, type Client, type LiveGame } from '../../index.js';
import { botWithoutModel } from '../../learn/levels/without-model.js';
import { slowness, watchPreferences } from '../../ui/preferences.js';
import { levelOf, opponentFor } from '../games/bots.js';
import type { Link } from '../games/link.js';
import type { AnyBot } from '../games/offered-game.js';

/** The least time before each move of a bot, in milliseconds, at the usual speed. */
const PACE = 700;

/** While the player skips to the result, the table and the store hear of the game only this often. */
const SKIPPING_REPORT_MS = 400;

export const REACTION_SECONDS = 3;

export interface LocalHost {
  client: Client;
  undo(): boolean;
  /** Hurries to the result, with no pace and with quick bots. */
  skip(): void;
  close(): void;
}

/** Plays as whichever bot `current` gives at the time. */
function switching(current: () => AnyBot): AnyBot {
  const calling =
    (pick: (bot: AnyBot) => AnyBot | undefined): AnyBot =>
    (input, signal) =>
      callAnswerer(pick(current()), input, () => signal as AbortSignal);
  const bot = Object.assign(
    calling((inTurn) => inTurn),
    { outOfTurn: calling(({ outOfTurn }) => outOfTurn) },
  );
  return Object.defineProperty(bot, 'readsEvents', { get: () => current().readsEvents });
}

export function hostLocally(game: LiveGame, link: Link): LocalHost {
  const usual = opponentFor(link.game, levelOf(link.bot, link.game) ?? 'normal');
  const quick = botWithoutModel(link.game, 'easy');
  let isSkipping = false;
  const bot = switching(() => (isSkipping ? quick : usual));
  const host = createHost(game, {
    bots: Array.from({ length: game.players }, (_, seat) => (seat === 0 ? null : bot)),
    pace: PACE * slowness(),
    reactionSeconds: REACTION_SECONDS,
  });
  function setSkipping(value: boolean): void {
    isSkipping = value;
    host.pace = value ? 0 : PACE * slowness();
  }
  const stopWatching = watchPreferences(() => setSkipping(isSkipping));

  const seated = host.connect(0);
  // To take a snapshot of, and to store, each of a thousand skipped moves would take far longer than to make them.
  function subscribe(listener: () => void): () => void {
    let toldAt = 0;
    return seated.subscribe(() => {
      if (isSkipping && (game.result || game.mustMove(0))) setSkipping(false);
      if (isSkipping && performance.now() - toldAt < SKIPPING_REPORT_MS) return;
      listener();
      toldAt = performance.now();
    });
  }
  return {
    client: Object.create(seated, { subscribe: { value: subscribe } }) as Client,
    undo: () => (setSkipping(false), host.undo()),
    skip: () => setSkipping(true),
    close: () => (stopWatching(), host.close()),
  };
}
