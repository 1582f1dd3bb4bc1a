// Follows the pointer while it carries cards. What moves is a copy, so the table is not drawn again on the way.
import type { Box } from '../geometry/box.js';
import type { Faces } from '../view/felt/faces.js';
import { ghostOf, type CardPosition } from '../view/felt/flights.js';
import type { Stage } from '../view/stage.js';
import { boxOfCard, type Grip, type Lift, type Point } from './drops.js';

/** In pixels. A pointer that moves less than the first has not begun to drag, and less than the second has only slipped. */
const [BEGINS, SLIPS] = [7, 16];
/** In milliseconds. */
const WAY_BACK = 180;

/** The table's side of a drag. */
export interface DragRules {
  gripAt(point: Point): Grip | undefined;
  lift(grip: Grip): Lift | undefined;
  /** Gives whether the cards should stay where they are, as a move is on its way. */
  drop(lift: Lift, card: Box, pointer: Point): boolean;
  /** The pointer barely moved, so it was a tap; or the browser took it away. */
  abandon(lift: Lift, wasTap: boolean): void;
  faces(): Faces;
  redraw(): void;
}

interface Press {
  pointerId: number;
  grip: Grip;
  start: Point;
  furthest: number;
}

interface Carried {
  lift: Lift;
  element: HTMLElement;
  offset: Point;
}

export class Dragging {
  readonly #stage: Stage;
  readonly #rules: DragRules;
  #press: Press | undefined;
  #carried: Carried | undefined;
  #corner: Point = { x: 0, y: 0 };
  #endedAt = -Infinity;

  constructor(stage: Stage, rules: DragRules, signal: AbortSignal) {
    this.#stage = stage;
    this.#rules = rules;
    const { layers } = stage;
    layers.addEventListener('pointerdown', (event) => this.#down(event), { signal });
    layers.addEventListener('pointermove', (event) => this.#move(event), { signal });
    layers.addEventListener('pointerup', (event) => this.#up(event), { signal });
    layers.addEventListener('pointercancel', (event) => this.#up(event), { signal });
  }

  /** The cards that are off the table. */
  get lift(): Lift | undefined {
    return this.#carried?.lift;
  }

  /** Whether this click is only the end of a drag. */
  madeClick({ timeStamp, detail }: MouseEvent): boolean {
    return detail > 0 && timeStamp - this.#endedAt < 50;
  }

  /** Takes the copies away, and gives where each was, by its code. */
  release(): Map<string, CardPosition> {
    const carried = this.#carried;
    this.#carried = this.#press = undefined;
    if (!carried) return new Map();
    const { lift, element, offset } = carried;
    element.remove();
    return new Map(
      lift.indexes.map((index) => {
        const { x, y, width } = boxOfCard({ ...lift, index });
        return [
          lift.placed.zone.cards[index]?.code ?? '',
          { x: x + offset.x, y: y + offset.y, width },
        ];
      }),
    );
  }

  /** Slides the cards back to where they lay. */
  putBack(): void {
    const carried = this.#carried;
    this.#press = undefined;
    if (!carried) return;
    const end = (): void => {
      if (this.#carried !== carried) return;
      this.#carried = undefined;
      carried.element.remove();
      this.#rules.redraw();
    };
    if (!this.#stage.allowsMotion) return end();
    carried.element.animate(
      { translate: '0 0' },
      { duration: WAY_BACK, easing: 'ease-out' },
    ).onfinish = end;
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    return { x: clientX - this.#corner.x, y: clientY - this.#corner.y };
  }

  #down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    this.#corner = this.#stage.layers.getBoundingClientRect();
    const start = this.#pointOf(event);
    const grip = this.#rules.gripAt(start);
    this.#press = grip && { pointerId: event.pointerId, grip, start, furthest: 0 };
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    // The button was let go outside the felt, before a drag began.
    if (event.buttons === 0) return this.#up(event);
    const { x, y } = this.#pointOf(event);
    const offset = { x: x - press.start.x, y: y - press.start.y };
    const hadBegun = press.furthest > BEGINS;
    press.furthest = Math.max(press.furthest, Math.hypot(offset.x, offset.y));
    if (press.furthest <= BEGINS) return;
    if (!hadBegun) this.#begin(press);
    if (!this.#press || !this.#carried) return;
    this.#carried.offset = offset;
    this.#carried.element.style.translate = `${offset.x}px ${offset.y}px`;
  }

  #begin(press: Press): void {
    const lift = this.#rules.lift(press.grip);
    this.release();
    if (!lift) return;
    const element = document.createElement('div');
    element.className = 'carried';
    for (const index of lift.indexes) {
      const { x, y, width } = boxOfCard({ ...lift, index });
      const ghost = ghostOf(lift.placed.zone.cards[index]?.code ?? '', width, this.#rules.faces());
      ghost.style.translate = `${x}px ${y}px`;
      element.append(ghost);
    }
    this.#stage.flightLayer.append(element);
    this.#stage.layers.setPointerCapture(press.pointerId);
    [this.#press, this.#carried] = [press, { lift, element, offset: { x: 0, y: 0 } }];
    this.#rules.redraw();
  }

  #up(event: PointerEvent): void {
    const [press, carried] = [this.#press, this.#carried];
    if (press?.pointerId !== event.pointerId) return;
    this.#press = undefined;
    if (!carried || press.furthest <= BEGINS) return;
    this.#endedAt = event.timeStamp;
    const { lift, offset } = carried;
    const wasLetGo = event.type === 'pointerup';
    if (!wasLetGo || press.furthest < SLIPS) {
      this.release();
      return this.#rules.abandon(lift, wasLetGo);
    }
    const box = boxOfCard(lift);
    const card = { ...box, x: box.x + offset.x, y: box.y + offset.y };
    if (!this.#rules.drop(lift, card, this.#pointOf(event))) this.putBack();
  }
}
