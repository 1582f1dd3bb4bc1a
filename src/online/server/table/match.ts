// One of a table's games, with the host that runs its bots and clocks.
import { RunningGame } from '../../../engine/running-game.js';
import { watchGame } from '../../../engine/watch.js';
import {
  createHost,
  loadGame,
  type Client,
  type GameTypes,
  type Host,
  type Reader,
  type SavedGame,
  type Seat,
} from '../../../index.js';
import { seedOf, type Proof } from '../../deal/evidence.js';
import type { HostedGame } from '../games.js';
import type { Opening } from './entries.js';
import type { Played } from './ledger.js';

export interface MatchSettings {
  hosted: HostedGame;
  opening: Opening;
  pace: number;
  onMove(record: SavedGame['moves'][number]): void;
  onError(error: unknown): void;
}

export class Match {
  readonly game: RunningGame<GameTypes>;
  readonly deal: Played;
  readonly #host: Host;
  readonly #clients = new Map<Reader, Client>();
  readonly #hasClock: boolean;
  #proof: Proof | undefined;

  /** Throws if the stored moves do not replay. */
  constructor(deal: Played, { hosted, opening, pace, onMove, onError }: MatchSettings) {
    const { start, turnSeconds } = opening;
    const seed = seedOf(deal.secret, deal.contributions);
    const game = loadGame(hosted.rules, { ...start, seed, moves: [] }) as RunningGame<GameTypes>;
    this.game = game;
    this.deal = deal;
    this.#hasClock = turnSeconds !== null;
    this.#host = createHost(game, {
      bots: Array.from({ length: game.players }, (_, seat) =>
        this.isPerson(seat) ? null : hosted.bot,
      ),
      standIn: hosted.bot,
      turnSeconds: turnSeconds ?? undefined,
      pace,
      onError,
    });
    try {
      // The host follows the replay, so it knows which snapshots may still be answered.
      for (const record of deal.moves) RunningGame.replay(game, record);
    } catch (error) {
      this.#host.close();
      throw error;
    }
    watchGame(game, () => onMove(RunningGame.lastRecord(game) as SavedGame['moves'][number]));
  }

  /** Only for a game that is over. */
  get proof(): Proof {
    const { secret, contributions } = this.deal;
    return (this.#proof ??= { secret, contributions, save: this.game.save() });
  }

  isPerson(seat: Seat | null): boolean {
    return seat !== null && Boolean(this.deal.contributions[seat]);
  }

  /** A person whose seat a bot plays in this game only watches it. */
  readerAt(seat: Seat | null): Reader {
    return this.isPerson(seat) ? seat : null;
  }

  /** `revision` is the table's. */
  play(seat: Reader, move: unknown, revision: number): ReturnType<Client['play']> {
    return this.#clientOf(seat).play(move, revision - this.deal.firstRevision);
  }

  timeLeftFor(reader: Reader): number | null {
    const deadline = this.#hasClock ? this.#clientOf(reader).snapshot.deadline : null;
    return deadline && Math.max(0, deadline - Date.now());
  }

  close(): void {
    this.#host.close();
  }

  #clientOf(reader: Reader): Client {
    const client = this.#clients.get(reader) ?? this.#host.connect(reader);
    this.#clients.set(reader, client);
    return client;
  }
}
