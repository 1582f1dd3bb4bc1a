// A player aims at what they saw a moment ago. So a tap is ignored if what lies under it has only just changed its
// meaning, or if it is the second half of a double click on a button. Every other tap counts, however quick.
//
// Each control says what it means in `data-means`.

/** In milliseconds. */
const JUST_NOW = 350;
/** Fingers do not count their taps as a mouse does, so two within this time are a double click too. */
const DOUBLE_TAP = 220;
/** In pixels. Two taps this close were aimed at the same thing. */
const NEAR = 24;

interface Picture {
  /** When it was replaced. */
  time: number;
  /** Whether the player then had a chance to move out of turn. */
  isChance: boolean;
  /** From the bottom up. */
  controls: { box: DOMRect; means: string; isLive: boolean }[];
}

interface Tap {
  time: number;
  x: number;
  y: number;
  means: string | undefined;
  control?: Element | null;
  /** Where that lay. */
  box?: DOMRect;
}

const isIn = (box: DOMRect | undefined, x: number, y: number): boolean =>
  box !== undefined && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

/** `late` is for a tap that was meant for a chance which has gone. */
export type Ruling = 'counts' | 'slip' | 'late';

export const controlOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest('[data-means]');

export class TapGuard {
  readonly #root: ShadowRoot;
  #pictures: Picture[] = [];
  #last: Tap = { time: -Infinity, x: 0, y: 0, means: undefined };

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Call it before the game changes the table. */
  remember(isChance: boolean): void {
    const time = performance.now();
    const controls = [
      ...this.#root.querySelectorAll<HTMLElement>('.felt button, .dock button'),
    ].map((control) => ({
      box: control.getBoundingClientRect(),
      means: control.dataset.means ?? '',
      isLive: control.matches('.offered, .selected, .button'),
    }));
    this.#pictures = [...this.#recent(time), { time, isChance, controls }];
  }

  /** Whether this is the second of two quick taps in one place. */
  isSecondTap({ timeStamp, clientX, clientY, detail }: MouseEvent): boolean {
    const { time, x, y } = this.#last;
    const isNear = Math.hypot(clientX - x, clientY - y) <= NEAR;
    return detail > 0 && isNear && (detail === 2 || timeStamp - time < JUST_NOW);
  }

  /** `isChance` is whether the player may now move out of turn. */
  judge(event: MouseEvent | KeyboardEvent, isChance: boolean): Ruling {
    if (!event.isTrusted) return 'counts';
    const { timeStamp: time, clientX: x = 0, clientY: y = 0, detail } = event as MouseEvent;
    const control = controlOf(event);
    const tap = {
      time,
      x,
      y,
      control,
      means: control?.dataset.means,
      box: control?.getBoundingClientRect(),
    };
    const ruling =
      detail === 0 ? this.#judgeKey(tap) : this.#judgeTap(event as MouseEvent, tap, isChance);
    if (ruling === 'counts') [this.#last, this.#pictures] = [tap, []];
    return ruling;
  }

  /** A key presses what has the focus, which moves on when its control goes. */
  #judgeKey({ time, means }: Tap): Ruling {
    const hasChanged = this.#last.control?.isConnected === false || this.#recent(time).length > 0;
    const hasMovedOn = hasChanged && means !== this.#last.means;
    return hasMovedOn && time - this.#last.time < DOUBLE_TAP ? 'slip' : 'counts';
  }

  #judgeTap(event: MouseEvent, { time, x, y, means }: Tap, isChance: boolean): Ruling {
    for (const picture of this.#recent(time)) {
      const then = picture.controls.findLast(({ box }) => isIn(box, x, y));
      if (picture.isChance && !isChance && (then || means !== undefined)) {
        // The player has not noticed, so the taps that would have finished that move come too late as well.
        picture.time = time + JUST_NOW;
        return 'late';
      }
      if (then?.isLive && then.means !== means) return 'slip';
    }
    if (!this.isSecondTap(event)) return 'counts';
    const gap = time - this.#last.time;
    if (controlOf(event)?.matches('.button') && (event.detail === 2 || gap < DOUBLE_TAP))
      return 'slip';
    // The first tap may itself have changed what lies there, as by picking a card.
    const hasChanged = means !== this.#last.means && gap < JUST_NOW;
    return hasChanged && isIn(this.#last.box, x, y) ? 'slip' : 'counts';
  }

  #recent(now: number): Picture[] {
    return this.#pictures.filter(({ time }) => now - time < JUST_NOW);
  }
}
