// A move changes what lies under the pointer, so the second half of a double click would choose something that the
// player never saw. It is dropped.

/** In milliseconds. */
const WITHIN = { pointer: 450, keyboard: 280 };
/** In pixels. A finger is less exact, but while picking, neighbouring cards of a hand may be this close. */
const NEAR = { afterMove: 24, otherwise: 6 };

export class DoubleClickGuard {
  #last = { time: -Infinity, x: 0, y: 0, madeMove: false };

  /** Whether the click counts, or the key that stands for one. */
  admits(event: UIEvent & Partial<Pick<MouseEvent, 'clientX' | 'clientY'>>): boolean {
    const { detail, isTrusted, timeStamp: time, clientX: x = 0, clientY: y = 0 } = event;
    const last = this.#last;
    const isByKey = detail === 0;
    const isNear =
      Math.hypot(x - last.x, y - last.y) <= NEAR[last.madeMove ? 'afterMove' : 'otherwise'];
    const isRepeat = isByKey
      ? isTrusted && last.madeMove && time - last.time < WITHIN.keyboard
      : isNear && (detail === 2 || time - last.time < WITHIN.pointer);
    if (!isRepeat) this.#last = { time, x, y, madeMove: false };
    return !isRepeat;
  }

  noteMove(): void {
    this.#last.madeMove = true;
  }
}
