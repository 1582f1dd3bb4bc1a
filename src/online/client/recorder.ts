// Keeps a player's witness.
import { freezeDeep } from '../../engine/json.js';
import type { Snapshot } from '../../index.js';
import { freshSeed } from '../../random/seed.js';
import { digestOf, digestOfView, type Terms, type Witness } from '../deal/evidence.js';
import type { Update } from '../protocol.js';

export class Recorder {
  readonly number: number;
  readonly contribution: string;
  readonly #agreed: Witness;
  #bots: Witness['bots'];
  readonly #moves: Witness['moves'][number][];
  readonly #shown: Witness['shown'][number][];
  #witness: Witness | undefined;

  constructor(witness: Witness) {
    this.number = witness.number;
    this.contribution = witness.contribution;
    this.#agreed = witness;
    this.#bots = witness.bots;
    this.#moves = [...witness.moves];
    this.#shown = [...witness.shown];
  }

  /** The contribution is made only now, when the server is bound to all the rest. */
  static begin(
    { game, rulesVersion, players, options }: Terms,
    { number, hash }: Pick<Witness, 'number' | 'hash'>,
    { seat, holder }: Pick<Witness, 'seat' | 'holder'>,
  ): Recorder {
    const contribution = freshSeed().slice(0, 32);
    return new Recorder({
      format: 1,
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
      ...this.#agreed,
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

  noteShown(update: Update, seats: Snapshot['seats']): void {
    this.#bots ??= seats.flatMap(({ bot }, seat) => (bot ? seat : []));
    const { moveCount, firstEvent, events } = update;
    this.#shown.push({
      moveCount,
      view: digestOfView(update),
      firstEvent,
      events: digestOf(events),
    });
    this.#witness = undefined;
  }
}
