// A table's games, one after another: it deals each, records its moves and its end, and takes up new rules in between.
import { sameJson } from '../../../engine/json.js';
import type { Ruling } from '../../../host/referee.js';
import type { Chooser } from '../../../host/runner.js';
import type { GameTypes, SavedGame, Seat } from '../../../index.js';
import { freshSeed } from '../../../random/seed.js';
import type { HostedGame } from '../games/hosted-games.js';
import { withLatestRules } from '../games/starts.js';
import type { MoveEntry } from '../log/entries.js';
import type { Ledger } from '../log/ledger.js';
import type { Played } from '../log/played.js';
import type { Settings } from '../settings.js';
import { resultText } from '../site/results.js';
import { Match, type MatchEvents } from './match.js';
import type { Outbox, Reply } from './outbox.js';

/** A guest's move, while it is being made. */
export interface Moving extends Omit<Reply, 'answer'> {
  move: unknown;
  revision: number;
}

/** What {@link Matches} needs of its table. */
interface TableParts {
  id: string;
  ledger: Ledger;
  settings: Settings;
  outbox: Outbox;
}

function causeOf(chooser: Chooser, isAway: boolean): MoveEntry['cause'] {
  if (chooser === 'clock') return 'clock';
  return chooser === 'bot' && isAway ? 'away' : undefined;
}

export class Matches {
  current: Match | null;

  readonly #table: TableParts;
  readonly #events: MatchEvents;
  #moving: Moving | undefined;
  #areNewRulesRefused = false;

  /** Throws if the latest game cannot be dealt. Its moves are still to be replayed. */
  constructor(table: TableParts, events: MatchEvents) {
    this.#table = table;
    this.#events = events;
    this.current = table.ledger.latest && this.#matchOf(table.ledger.latest);
  }

  deal(): void {
    this.#table.outbox.record({ type: 'deal', secret: freshSeed() });
    this.current?.close();
    this.current = this.#matchOf(this.#table.ledger.latest as Played);
    this.current.start();
  }

  /** It throws if the rule module does. */
  play(seat: Seat, moving: Moving): Ruling<GameTypes> {
    this.#moving = moving;
    try {
      return (this.current as Match).play(seat, moving.move, moving.revision);
    } finally {
      this.#moving = undefined;
    }
  }

  /** Records a move that the game has made. It says who is to be answered, and whether more than the game has changed. */
  recordMove(
    record: SavedGame['moves'][number],
    chooser: Chooser,
  ): { reply?: Reply; hasNews: boolean } {
    const { played, game } = this.current as Match;
    const moving = this.#moving;
    const wasAway = played.away.has(record.seat);
    const sent = moving && !sameJson(moving.move, record.move) ? moving.move : undefined;
    const cause = causeOf(chooser, wasAway);
    const answer = { ok: true, moveIndex: played.moves.length } as const;
    this.#table.outbox.record({
      type: 'move',
      ...record,
      revision: moving?.revision,
      sent,
      cause,
    });
    return {
      reply: moving && { guest: moving.guest, id: moving.id, answer },
      hasNews: game.turn === null || cause === 'clock' || (wasAway && chooser === 'person'),
    };
  }

  /** Records the end of a game that is over, and sees to what comes between games. */
  catchUp(): void {
    const { id, ledger, settings, outbox } = this.#table;
    const { playing } = ledger;
    const result = playing && this.current?.game.result;
    if (result)
      outbox.record(
        { type: 'end', winners: result.winners },
        settings.onResult && resultText(id, playing, result),
      );
    if (!ledger.latest) {
      this.current?.close();
      this.current = null;
    }
    this.#takeLatestRules();
  }

  /** A contribution is made to certain terms, so those change only while there is none. */
  #takeLatestRules(): void {
    const { id, ledger, settings, outbox } = this.#table;
    const { start, playing, next } = ledger;
    const { rules } = this.#hosted(start.game);
    const isLatest = start.rulesVersion === (rules.version ?? 1);
    if (isLatest || playing || next.contributions.size > 0 || this.#areNewRulesRefused) return;
    try {
      outbox.record({ type: 'rules', start: withLatestRules(start, rules) });
    } catch (cause) {
      this.#areNewRulesRefused = true;
      settings.onError(
        new Error(`Table ${id} keeps its rules, since the new ones refuse it.`, { cause }),
      );
    }
  }

  #hosted(game: string): HostedGame {
    return this.#table.settings.games.get(game) as HostedGame;
  }

  #matchOf(played: Played): Match {
    const { ledger, settings } = this.#table;
    return new Match(
      played,
      this.#hosted(played.deal.start.game),
      ledger.opening,
      settings,
      this.#events,
    );
  }
}
