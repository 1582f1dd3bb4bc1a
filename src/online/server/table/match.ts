// One of a table's games, with the host that runs its bots and clocks.
import { RunningGame } from '../../../engine/running-game.js';
import { watchGame } from '../../../engine/watch.js';
import { neverGivingUp } from '../../../host/stand-in.js';
import {
  createHost,
  loadGame,
  type CanReact,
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

type HostClient = Client & CanReact;

export interface MatchSettings {
  hosted: HostedGame;
  opening: Opening;
  pace: number;
  reactionSeconds: number;
  /** Hears that the time for which bots wait for this seat may have changed, even in the middle of a move. */
  onReaction(seat: Seat): void;
  onMove(record: SavedGame['moves'][number]): void;
  onError(error: unknown): void;
}

export class Match {
  readonly game: RunningGame<GameTypes>;
  readonly deal: Played;
  readonly #host: Host<GameTypes, HostClient>;
  readonly #clients = new Map<Reader, HostClient>();
  readonly #hasClock: boolean;
  /** Missing if bots never wait. */
  readonly #onReaction: MatchSettings['onReaction'] | undefined;
  #proof: Proof | undefined;

  /** Throws if the stored moves do not replay. */
  constructor(deal: Played, settings: MatchSettings) {
    const { hosted, opening, pace, reactionSeconds, onMove, onError } = settings;
    const { start, turnSeconds } = opening;
    const seed = seedOf(deal.secret, deal.contributions);
    const game = loadGame(hosted.rules, { ...start, seed, moves: [] }) as RunningGame<GameTypes>;
    this.game = game;
    this.deal = deal;
    this.#hasClock = turnSeconds !== null;
    this.#onReaction = reactionSeconds > 0 ? settings.onReaction : undefined;
    this.#host = createHost(game, {
      bots: Array.from({ length: game.players }, (_, seat) =>
        this.isPerson(seat) ? null : hosted.bot,
      ),
      standIn: neverGivingUp(hosted.bot, game),
      turnSeconds: turnSeconds ?? undefined,
      pace,
      reactionSeconds,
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

  react(reader: Reader, answer: keyof CanReact): void {
    this.#clients.get(reader)?.[answer]();
  }

  reactionDeadlineFor(reader: Reader): number | undefined {
    return this.#onReaction && this.#clients.get(reader)?.snapshot.reactionDeadline;
  }

  /** Tells the host who is at the table, since bots wait only for those. */
  setPresent(seats: readonly (Seat | null)[]): void {
    if (!this.#onReaction) return;
    for (let seat = 0; seat < this.game.players; seat++) {
      if (seats.includes(seat) && this.isPerson(seat)) {
        this.#clientOf(seat);
      } else {
        this.#clients.get(seat)?.close();
        this.#clients.delete(seat);
      }
    }
  }

  close(): void {
    this.#host.close();
  }

  #clientOf(reader: Reader): HostClient {
    const known = this.#clients.get(reader);
    if (known) return known;
    const client = this.#host.connect(reader);
    this.#clients.set(reader, client);
    const onReaction = this.#onReaction;
    if (onReaction && reader !== null) client.subscribe(() => onReaction(reader));
    return client;
  }
}
