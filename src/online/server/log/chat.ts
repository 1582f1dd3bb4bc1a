import { LINES_SHOWN, type ChatLine } from '../../table-settings.js';

/** The latest lines for one kind of reader. `count` has also those that have dropped out. */
export class Lines {
  readonly latest: ChatLine[];
  count: number;

  constructor(latest: readonly ChatLine[] = []) {
    this.latest = [...latest];
    this.count = latest.length;
  }

  add(line: ChatLine): void {
    this.count++;
    if (this.latest.push(line) > LINES_SHOWN) this.latest.shift();
  }
}

/** A watcher may know what a player may not, so players get the watchers' lines only when the game is over. */
export class Chat {
  readonly all = new Lines();
  forPlayers = new Lines();
  #hasHeldBack = false;

  add(line: ChatLine, isPlaying: boolean): void {
    this.all.add(line);
    if (isPlaying && line.seat === null) this.#hasHeldBack = true;
    else this.forPlayers.add(line);
  }

  noteEnd(): void {
    if (this.#hasHeldBack) this.forPlayers = new Lines(this.all.latest);
    this.#hasHeldBack = false;
  }
}
