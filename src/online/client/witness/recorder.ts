// Keeps a player's witness.
import { freezeDeep } from '../../../engine/json.js';
import { freshSeed } from '../../../random/seed.js';
import { digestOfEvents, digestOfView } from '../../deal/digests.js';
import type { Witness } from '../../deal/evidence.js';
import type { TableNews, Update } from '../../protocol.js';

export class Recorder {
  readonly number: number;
  /** As it was when the recorder was made. */
  readonly agreed: Witness;
  #bots: Witness['bots'];
  readonly #moves: Witness['moves'][number][];
  readonly #shown: Witness['shown'][number][];
  #witness: Witness | undefined;

  constructor(witness: Witness) {
    this.number = witness.number;
    this.agreed = witness;
    this.#bots = witness.bots;
    this.#moves = [...witness.moves];
    this.#shown = [...witness.shown];
  }

  /** The contribution is made only now, when the server is bound to all the rest. */
  static begin(
    { game, rulesVersion, players, options, kit }: TableNews,
    { number, hash }: Pick<Witness, 'number' | 'hash'>,
    { seat, holder }: Pick<Witness, 'seat' | 'holder'>,
  ): Recorder {
    const contribution = freshSeed().slice(0, 32);
    return new Recorder({
      // A server of 0.2.0 does not say whether the game is of the kit, and format 2 cannot do without that.
      ...(kit === undefined ? { format: 1 } : { format: 2, kit }),
      game,
      rulesVersion,
      players,
      options,
      number,
      seat,
      holder,
      hash,
      contribution,
      bots: null,
      moves: [],
      shown: [],
    });
  }

  get hasSeenCards(): boolean {
    return this.#shown.length > 0;
  }

  get witness(): Witness {
    return (this.#witness ??= freezeDeep({
      ...this.agreed,
      bots: this.#bots,
      moves: [...this.#moves],
      shown: [...this.#shown],
    }));
  }

  noteMove(index: number, move: unknown): void {
    // Before the deal, it can only be a move of the last game that was sent again.
    if (this.hasSeenCards && this.#moves.at(-1)?.index !== index) this.#moves.push({ index, move });
    this.#witness = undefined;
  }

  /** `isCatchingUp` after a connection is made. Seats may have changed hands since the deal, and only then is the server's word taken for how they were. */
  noteShown(update: Update, news: TableNews, isCatchingUp: boolean): void {
    const { format, kit } = this.agreed;
    const scope = { format, isKit: Boolean(format === 1 ? news.kit : kit) };
    const dealt = isCatchingUp ? news.room?.dealt : undefined;
    this.#bots ??= dealt?.bots ?? news.seats.flatMap(({ bot }, seat) => (bot ? seat : []));
    const { moveCount, firstEvent, events } = update;
    this.#shown.push({
      moveCount,
      view: digestOfView(update, scope),
      firstEvent,
      events: digestOfEvents(events, scope),
    });
    this.#witness = undefined;
  }
}
