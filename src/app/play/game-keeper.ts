import { isCardGameError } from '../../index.js';
import { toQuery } from '../games/link.js';
import { countResult } from '../storage/record.js';
import { storeGame, storedGame } from '../storage/stored-games.js';
import { hasPlayed, type OpenedGame } from './open-link.js';

/** Stores a game as it is played, and counts its result once. */
export class GameKeeper {
  readonly #opened: OpenedGame;
  #save: string | undefined;
  #revision: number | undefined;
  #isCounted: boolean;

  constructor(opened: OpenedGame) {
    const { stored, game } = (this.#opened = opened);
    this.#save = stored?.save;
    this.#isCounted = stored?.isCounted ?? (stored !== undefined && game.result !== null);
    // An older page did not always note that a game was over, so such a game is stored once more.
    if (!game.result || stored?.isOver) this.#revision = game.revision;
  }

  /** Whether another tab has stored this game since this one did. */
  get isOvertaken(): boolean {
    return (storedGame(this.#opened.id)?.save ?? this.#save) !== this.#save;
  }

  /** False if the browser would not keep it. */
  keep(): boolean {
    const { id, link, game } = this.#opened;
    // A deal that was only looked at can be had again from its link.
    const isUntouched = this.#save === undefined && !hasPlayed(game);
    if (isUntouched || this.#revision === game.revision) return true;
    this.#revision = game.revision;

    if (game.result && !this.#isCounted) {
      this.#isCounted = true;
      countResult(link.game.rules.id, game.result.winners.includes(0));
    }
    try {
      this.#save = JSON.stringify(game.save());
    } catch (error) {
      // The game has grown beyond what a save may hold.
      if (!isCardGameError(error)) throw error;
      return false;
    }
    const progress = { isOver: game.result !== null, isCounted: this.#isCounted };
    return storeGame({ id, query: toQuery(link), save: this.#save, ...progress });
  }
}
