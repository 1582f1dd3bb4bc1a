// The table's own piece of the page: an element with a shadow root, as large as the one that it is put in.
import { render } from 'preact';
import { adoptStyles } from './adopt-styles.js';
import { lendSlotted } from './slots.js';
import { STYLES } from './styles/index.js';

/** For a page that cannot be measured, such as a test's. */
const FALLBACK_SIZE = { width: 800, height: 500 };

function div(className = ''): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  return element;
}

export class Stage {
  readonly #host = div('cardtable');
  readonly root = this.#host.attachShadow({ mode: 'open' });
  readonly frame = div('table');
  /** The cards that lie. */
  readonly surface = div();
  /** The cards that fly. */
  readonly flightLayer = div('flights');
  readonly layers = div('layers');
  readonly #observer: ResizeObserver | undefined;
  #measured = '';
  #returnSlotted: (() => void) | undefined;

  constructor(onResize: () => void) {
    this.frame.setAttribute('role', 'group');
    this.flightLayer.setAttribute('aria-hidden', 'true');
    this.layers.append(this.surface, this.flightLayer);
    this.root.append(this.frame);
    if (typeof ResizeObserver === 'undefined') return;
    this.#observer = new ResizeObserver(() => {
      // A redraw may change sizes again, which must not happen while they are being reported.
      if (this.#size().join() !== this.#measured) requestAnimationFrame(onResize);
    });
  }

  get allowsMotion(): boolean {
    return 'animate' in this.flightLayer && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  mount(element: Element): void {
    adoptStyles(this.root, STYLES, element);
    element.append(this.#host);
    this.#returnSlotted = lendSlotted(element, this.#host);
    for (const watched of [this.#host, this.layers]) this.#observer?.observe(watched);
  }

  /** Sets the frame's attributes. One that is set again to the same value may have every style worked out anew. */
  describe(attributes: Record<string, string>): void {
    for (const [name, value] of Object.entries(attributes))
      if (this.frame.getAttribute(name) !== value) this.frame.setAttribute(name, value);
  }

  /** The size of the felt. */
  measure(): { width: number; height: number } {
    const host = this.#host;
    // An element with no height of its own, such as a bare body, gets that of the window.
    if (host.offsetHeight === 0 && host.offsetWidth > 0) {
      const margins = 2 * (host.ownerDocument.body.getBoundingClientRect().top + scrollY);
      host.style.height = `calc(100dvh - ${Math.min(margins, 64)}px)`;
    }
    this.#measured = this.#size().join();
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.layers.parentElement ?? {};
    return width > 0 && height > 0 ? { width, height } : FALLBACK_SIZE;
  }

  remove(): void {
    this.#observer?.disconnect();
    this.#returnSlotted?.();
    this.#returnSlotted = undefined;
    for (const tree of [this.surface, this.frame]) render(null, tree);
    this.#host.remove();
  }

  #size(): number[] {
    return [this.#host, this.layers].flatMap((box) => [box.offsetWidth, box.offsetHeight]);
  }
}
