// Takes the player's taps, keys and drags, and passes on those that were meant.
import { keyOf, zonesOf } from '../../look/places.js';
import type { Click, Layout, ZoneLayout } from '../../look/types.js';
import type { Felt } from '../geometry/felt.js';
import type { PlayerState } from '../player-state.js';
import type { TableTexts } from '../texts.js';
import type { Faces } from '../view/felt/faces.js';
import type { Stage } from '../view/stage.js';
import { Dragging, type DragRules } from './dragging.js';
import { clickOfDrop, gripAt, liftOf, placeInHand } from './drops.js';
import { isOwnHand } from './hand-order.js';
import { followArrow } from './keys.js';
import { TapGuard } from './tap-guard.js';

/** What is on screen. */
export interface Drawn {
  layout: Layout;
  felt: Felt;
  /** Whether the player may move out of turn. */
  isChance: boolean;
}

export interface InputTarget {
  player: PlayerState;
  words: TableTexts;
  drawn(): Drawn | undefined;
  faces(): Faces;
  redraw(): void;
  /** A tap on the felt while it takes no moves. */
  hurry(): void;
  /** Gives whether there was a panel to close. */
  closePanel(): boolean;
}

const SIDEWAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export class TableInput {
  readonly guard: TapGuard;
  readonly dragging: Dragging;
  /** The keys of the places that the zone under the pointer affects. */
  affected: string[] = [];
  readonly #root: ShadowRoot;
  readonly #table: InputTarget;
  /** The click of the last tap on a card, whose `best` a second tap makes. */
  #lastClick: Click | undefined;

  constructor(stage: Stage, table: InputTarget, signal: AbortSignal) {
    const root = (this.#root = stage.root);
    this.#table = table;
    this.guard = new TapGuard(root);
    this.dragging = new Dragging(stage, this.#dragRules(), signal);
    const first = { capture: true, signal };
    root.addEventListener('click', (event) => this.#screenClick(event as MouseEvent), first);
    root.addEventListener('keydown', (event) => this.#key(event as KeyboardEvent), first);
    for (const type of ['pointerover', 'focusin'])
      root.addEventListener(type, ({ target }) => this.#pointAt(target as Element), { signal });
  }

  click(click: Click): void {
    this.#lastClick = click;
    this.#table.player.click(click);
  }

  /** It hears each click before the control does, and stops one that was not meant. */
  #screenClick(event: MouseEvent): void {
    const { player, hurry } = this.#table;
    const target = event.target as Element;
    // The page's own elements are its own affair, and so are the menus.
    if (target.getRootNode() !== this.#root || target.closest('.pages, input')) return;
    if (this.dragging.madeClick(event)) return event.stopPropagation();
    const earlier = this.#lastClick;
    this.#lastClick = undefined;
    const isOnPicked = target.closest('.card.selected') && this.guard.isSecondTap(event);
    const best = isOnPicked ? earlier?.best?.() : undefined;
    if (best !== undefined) player.click({ play: best });
    if (best !== undefined || !this.#counts(event)) event.stopPropagation();
    else if (player.frame.still && target.closest('.felt')) {
      event.stopPropagation();
      hurry();
    }
  }

  #counts(event: MouseEvent | KeyboardEvent): boolean {
    const { player, words, drawn } = this.#table;
    const ruling = this.guard.judge(event, drawn()?.isChance ?? false);
    if (ruling === 'late') player.refuse(words.chanceMissed);
    return ruling === 'counts';
  }

  #key(event: KeyboardEvent): void {
    const { player, closePanel } = this.#table;
    const target = event.target as Element;
    if (target.getRootNode() !== this.#root) return;
    if (event.key === 'Enter') {
      // A key that is held down would play whatever comes under the focus next.
      if (!event.repeat && (!target.matches('.amount input') || this.#counts(event))) return;
      event.preventDefault();
      event.stopPropagation();
    } else if (event.key === 'Escape') {
      if (closePanel() || player.picked.length === 0) return;
      this.dragging.putBack();
      player.click({ pick: [] });
    } else if (event.shiftKey && event.key in SIDEWAYS)
      this.#shift(target, SIDEWAYS[event.key] ?? 0);
    else followArrow(this.#root, event);
  }

  /** Moves the focused card along the hand. */
  #shift(card: Element, by: number): void {
    const { player, redraw } = this.#table;
    const hand = this.#zoneAround(card);
    const index = [...(card.parentElement?.querySelectorAll('.card') ?? [])].indexOf(card);
    if (!hand || index < 0 || !isOwnHand(hand, player.snapshot.seat)) return;
    player.handOrder.move(hand, index, index + by);
    redraw();
  }

  #zoneAround(element: Element): ZoneLayout | undefined {
    const key = element.closest<HTMLElement>('.zone')?.dataset.place;
    const drawn = this.#table.drawn();
    return drawn && zonesOf(drawn.layout).find(({ place }) => keyOf(place) === key);
  }

  #pointAt(element: Element): void {
    const affected = this.#zoneAround(element)?.affects?.map(keyOf) ?? [];
    if (affected.join() === this.affected.join()) return;
    this.affected = affected;
    // The focus also moves during a redraw, which must end first.
    queueMicrotask(this.#table.redraw);
  }

  #dragRules(): DragRules {
    const { player, drawn, faces, redraw } = this.#table;
    let pickedBefore: readonly string[] = [];
    let tap: Click | undefined;
    return {
      faces,
      redraw,
      gripAt(point) {
        const felt = drawn()?.felt;
        return felt && !player.pending && !player.snapshot.result ? gripAt(felt, point) : undefined;
      },
      lift(grip) {
        const { seat, legalMoves } = player.snapshot;
        const lift = liftOf(grip, player.picked, player.layOut([]), seat);
        const { zone } = grip.placed;
        [pickedBefore, tap] = [player.picked, zone.cards[grip.index]?.click ?? zone.click];
        if (lift && legalMoves.length > 0)
          [player.picked, player.refusal] = [lift.picked, undefined];
        return lift;
      },
      abandon: (_, wasTap) => {
        player.picked = pickedBefore;
        if (wasTap && tap) this.click(tap);
        redraw();
      },
      drop: (lift, card, pointer) => {
        const { layout, felt } = drawn() as Drawn;
        const place = placeInHand(lift, pointer, player.snapshot.seat);
        const click = place === undefined ? clickOfDrop(lift, card, felt, layout) : undefined;
        player.picked = pickedBefore;
        if (place !== undefined && place !== lift.index) {
          player.handOrder.move(lift.placed.zone, lift.index, place);
          this.dragging.release();
        }
        if (click) player.click(click);
        if (!player.pending) redraw();
        return player.pending !== undefined;
      },
    };
  }
}
