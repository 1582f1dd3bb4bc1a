// What a click on a card, a zone or a seat means in a kit game, given what has been picked so far.
import type { Place, Seat } from '../../index.js';
import { keyOf } from '../../look/places.js';
import type { Click } from '../../look/types.js';
import type { Move } from '../definition/move-spec.js';
import type { Moment } from '../display/types.js';
import type { Voice } from '../words/voice.js';
import type { Asking } from './asking.js';
import { bestOf } from './best-move.js';
import { isWhole, offers, type Path, type Pick } from './paths.js';
import { encode, type UnwordedClick, type Picking } from './picking.js';

export interface Control {
  click?: Click<Move>;
  selected?: boolean;
  description?: string;
}

/** A zone on which a click begins a move or finishes it, though the move does not choose it. */
interface Shortcut {
  move: Move;
  outcome: UnwordedClick;
}

export class Clicks {
  readonly #picking: Picking;
  readonly #asking: Asking;
  readonly #at: Moment;
  readonly #picked: string[];
  /** By the key of the place. */
  readonly #shortcuts = new Map<string, Shortcut>();

  constructor(picking: Picking, asking: Asking, voice: Voice) {
    this.#picking = picking;
    this.#asking = asking;
    this.#at = voice.at;
    this.#picked = encode(picking.picks);
    this.#addDrops(voice);
    this.#addTaps(voice);
  }

  onCard(code: string, id: string, place: Place, isInOwnHand: boolean): Control {
    const { open, fresh } = this.#picking;
    const pick = { kind: 'card', value: code, id } as const;
    if (this.#isPicked(pick)) return this.#unpick(pick);
    // While its zone is asked for, a click on a card is one on the zone.
    const isZoneAsked = this.#asks(open, 'zone', place) || this.#shortcuts.has(keyOf(place));
    if (isZoneAsked && !this.#asks(open, 'card', code)) return this.#inPlaceOfPicks(pick, place);
    if (!isInOwnHand && !this.#asks([...open, ...fresh], 'card', code)) return {};
    return this.#withBest(this.#adding(pick), pick);
  }

  /** Where what is picked cannot go, a tap on a card that has a move of its own picks that one instead. */
  #inPlaceOfPicks(pick: Pick & { kind: 'card' }, place: Place): Control {
    const canBegin = this.#picked.length > 0 && this.#asks(this.#picking.fresh, 'card', pick.value);
    if (!canBegin || this.onZone(place).click?.offered) return {};
    const isMovable = this.#picking.movesFrom(pick).length > 0;
    return isMovable ? this.#withBest({ click: { pick: encode([pick]) } }, pick) : {};
  }

  #withBest({ click }: Control, pick: Pick): Control {
    if (this.#at.setting.players > 1 || !click?.pick?.length) return { click };
    return { click: { ...click, best: () => bestOf(this.#at, this.#picking.movesFrom(pick)) } };
  }

  onZone(place: Place): Control {
    const control = this.#on({ kind: 'zone', value: place });
    const shortcut = control.click ? undefined : this.#shortcuts.get(keyOf(place));
    if (!shortcut) return control;
    return {
      click: this.#asking.clickOf(shortcut.outcome),
      description: this.#asking.labelOf(shortcut.move),
    };
  }

  onSeat(seat: Seat): Control {
    return this.#on({ kind: 'seat', value: seat });
  }

  /** Once the picks make a whole move, the zone to `drop` them on. */
  #addDrops(voice: Voice): void {
    const picking = this.#picking;
    for (const path of picking.picks.length > 0 ? picking.leading : []) {
      const reached = picking.finished(path) ?? path;
      if (!isWhole(reached)) continue;
      const { move } = reached;
      const place = voice.moveOf(move.type)?.drop(voice.at, move);
      if (place) this.#addShortcut(place, move, { ...picking.making(move), offered: true });
    }
  }

  /** The zones to `tap`, with those that the game states first. A move that has no choices needs no pick taken back. */
  #addTaps(voice: Voice): void {
    const picking = this.#picking;
    const paths = picking.picks.length > 0 ? picking.fresh.filter(isWhole) : picking.leading;
    for (const field of ['tap', 'guessedTap'] as const) {
      for (const { move } of paths) {
        const place = voice.moveOf(move.type)?.[field]?.(voice.at);
        if (place)
          this.#addShortcut(place, move, picking.adding({ kind: 'begin', type: move.type }, []));
      }
    }
  }

  #addShortcut(place: Place, move: Move, outcome: UnwordedClick): void {
    if (!this.#shortcuts.has(keyOf(place))) this.#shortcuts.set(keyOf(place), { move, outcome });
  }

  #asks(paths: Path[], kind: 'card' | 'zone' | 'seat', value: unknown): boolean {
    const kinds = kind === 'card' ? ['card', 'cards', 'group'] : [kind];
    return paths
      .flatMap((path) => (path.gathered?.length ? [path, this.#picking.finished(path)] : path))
      .some((path) => path?.next && kinds.includes(path.next.kind) && offers(path.next, value));
  }

  #on(pick: Pick & { kind: 'zone' | 'seat' }): Control {
    if (this.#isPicked(pick)) return this.#unpick(pick);
    return this.#asks(this.#picking.open, pick.kind, pick.value) ? this.#adding(pick) : {};
  }

  #adding(pick: Pick): Control {
    return { click: this.#asking.clickOf(this.#picking.adding(pick)) };
  }

  #isPicked(pick: Pick): boolean {
    return this.#picked.includes(JSON.stringify(pick));
  }

  /** Takes a pick back, and with it the later choices, which depend on it. */
  #unpick(pick: Pick): Control {
    const { picks, isGathering } = this.#picking;
    const at = this.#picked.indexOf(JSON.stringify(pick));
    const rest = picks.filter((_, index) => index < at || (isGathering && index > at));
    return { selected: true, click: { pick: encode(rest) } };
  }
}
