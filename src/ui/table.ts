// Joins the parts of a table: snapshots go through the playback to the sitting, which is laid out and drawn, and
// clicks go back to the sitting.
import type { CardLike, Client, Place } from '../index.js';
import { cardOf } from './faces/card-element.js';
import { faceOf } from './faces/face.js';
import { arrange, type Felt } from './geometry/felt.js';
import { DoubleClickGuard } from './input/double-clicks.js';
import { followArrow, keepingFocus } from './input/keys.js';
import type { Click, Layout, Look } from '../look/types.js';
import { withLobby } from './online/lobby.js';
import { OnlineDock, isOnline } from './online/online-dock.js';
import { keyOf, zonesOf } from '../look/places.js';
import type { Frame } from './playback/frames.js';
import { Playback } from './playback/playback.js';
import type { Settings } from './settings.js';
import { Sitting } from './sitting.js';
import { drawDock } from './view/dock.js';
import { drawFelt, type Canvas } from './view/felt.js';
import { fly, land } from './view/flights.js';
import { drawBar, drawPanel, type Page, type Tools } from './view/panel.js';
import { part, partOf, patch } from './view/patch.js';
import { Stage } from './view/stage.js';

/** The codes and the places that a move names. */
const namedBy = (move: unknown): string[] =>
  Object.values(Object(move) as object)
    .flat()
    .map((value) => (typeof value?.zone === 'string' ? keyOf(value as Place) : String(value)));

export class Table {
  readonly #client: Client;
  readonly #online: OnlineDock | undefined;
  readonly #look: Look;
  readonly #settings: Settings;
  readonly #stage: Stage;
  readonly #sitting: Sitting;
  readonly #playback: Playback;
  readonly #guard = new DoubleClickGuard();
  #unsubscribe: (() => void) | undefined;
  #drawn: { layout: Layout; felt: Felt } | undefined;
  #page: Page | undefined;
  #affected: string[] = [];
  #clock: ReturnType<typeof setTimeout> | undefined;
  #isRemoved = false;

  constructor(client: Client, given: Look, settings: Settings) {
    const look = isOnline(client) ? withLobby(given, client, settings.words) : given;
    if (isOnline(client)) this.#online = new OnlineDock(client, look, settings.words);
    this.#client = client;
    this.#look = look;
    this.#settings = settings;
    this.#stage = new Stage(() => this.#draw());
    this.#sitting = new Sitting(client, look, settings.words, () => this.#draw());
    this.#playback = new Playback(client.snapshot, look, settings.pace, (frame, isFresh) =>
      this.#show(frame, isFresh),
    );
    this.#listen(this.#stage.root);
  }

  mount(element: Element): void {
    const client = this.#client;
    this.#stage.mount(element);
    this.#playback.jumpTo(client.snapshot);
    this.#unsubscribe = client.subscribe(() => {
      this.#playback.add(client.snapshot);
      // The state of the connection does not wait for its turn in the playback.
      if (this.#online) this.#draw();
    });
  }

  remove(): void {
    this.#isRemoved = true;
    this.#unsubscribe?.();
    this.#playback.stop();
    this.#sitting.forgetChoice();
    clearTimeout(this.#clock);
    this.#stage.remove();
  }

  #listen(root: ShadowRoot): void {
    root.addEventListener('click', (event) => {
      const target = (event.target as Element).closest('button');
      if (target && this.#guard.admits(event as MouseEvent)) partOf(target)?.onClick?.();
    });
    root.addEventListener('keydown', (given) => {
      const event = given as KeyboardEvent;
      // A key that is held down would play whatever comes under the focus next.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      else if (event.key !== 'Escape') followArrow(root, event);
      else if (this.#page) this.#open(undefined);
      else if (this.#sitting.picked.length > 0) this.#click({ pick: [] });
    });
    for (const type of ['pointerover', 'focusin'])
      root.addEventListener(type, ({ target }) => this.#pointAt(target as Element));
  }

  #pointAt(element: Element): void {
    const key = element.closest<HTMLElement>('.zone')?.dataset.place;
    const zone =
      this.#drawn && zonesOf(this.#drawn.layout).find(({ place }) => keyOf(place) === key);
    const affected = zone?.affects?.map(keyOf) ?? [];
    if (affected.join() === this.#affected.join()) return;
    this.#affected = affected;
    // The focus also moves during a redraw, which must end first.
    queueMicrotask(() => this.#draw());
  }

  #click(click: Click): void {
    if (this.#sitting.snapshot.legalMoves.length > 0 && 'play' in click) {
      this.#guard.noteMove();
      this.#playback.cutPause();
    }
    this.#sitting.click(click);
  }

  /** A failure shows in the client's status, or else is no longer of interest. */
  async #act(action: () => Promise<void>): Promise<void> {
    this.#guard.noteMove();
    await action().catch(() => {});
  }

  #open(page: Page | undefined): void {
    this.#page = page;
    this.#draw();
  }

  #show(frame: Frame, isFresh: boolean): number {
    const before = this.#drawn?.felt;
    this.#affected = [];
    this.#sitting.show(frame, isFresh);
    if (isFresh || frame.transfers.length > 0) land(this.#stage);
    this.#draw();
    const after = this.#drawn?.felt;
    if (!after || this.#settings.pace === 0 || !this.#stage.allowsMotion) return 0;
    return fly(frame.transfers, [before ?? after, after], this.#stage, this.#canvas());
  }

  #canvas(): Canvas {
    const { snapshot, hint } = this.#sitting;
    const cardFor = (code: string): CardLike =>
      this.#look.card?.(code, snapshot.view) ?? cardOf(code);
    return {
      snapshot,
      words: this.#settings.words,
      cardOf: cardFor,
      faceOf: (code, isSmall) =>
        this.#settings.face?.(cardFor(code)) ?? faceOf(cardFor(code), isSmall),
      hinted: new Set(namedBy(hint?.move)),
      affected: new Set(this.#affected),
      onClick: (click) => this.#click(click),
    };
  }

  #tools(layout: Layout): Tools {
    const { undo, hints, words } = this.#settings;
    const { seat, view, legalMoves } = this.#sitting.snapshot;
    const takeBack = (): void => {
      this.#guard.noteMove();
      if (undo?.()) return;
      this.#sitting.refusal = words.nothingToUndo;
      this.#draw();
    };
    const terms = isOnline(this.#client) ? this.#client.table : view;
    const isToMove = legalMoves.length > 0 && layout.seats[seat ?? -1]?.mustMove !== false;
    const hasHints = hints && this.#look.hint !== undefined && seat !== null;
    return {
      title: this.#look.words.title,
      help: this.#look.words.help((terms as { options?: never } | null)?.options ?? {}),
      page: this.#page,
      open: (page) => this.#open(page),
      undo: undo && takeBack,
      hint: hasHints ? (isToMove ? () => void this.#sitting.askForHint() : null) : undefined,
    };
  }

  #draw(): void {
    if (this.#isRemoved) return;
    const [sitting, stage, { words, onSkip }] = [this.#sitting, this.#stage, this.#settings];
    const layout = sitting.layOut();
    const tools = this.#tools(layout);
    const dock = drawDock(
      sitting,
      layout,
      words,
      (score) => this.#look.words.score(score),
      {
        click: (click) => this.#click(click),
        goOn: () => (this.#guard.noteMove(), this.#playback.goOn()),
        skip: this.#online ? undefined : () => (onSkip?.(), this.#playback.skip()),
      },
      this.#online?.extrasFor(sitting.snapshot, (action) => void this.#act(action)),
    );
    const felt = part('div', { key: 'felt', class: 'felt', content: () => stage.layers });

    keepingFocus(stage.root, () => {
      stage.frame.setAttribute('aria-label', tools.title);
      patch(stage.frame, [felt, dock, drawBar(tools, words), ...drawPanel(sitting, tools, words)]);
      // The felt gets the room that the dock leaves, so it is measured after that is drawn.
      const { width, height } = stage.measure();
      this.#drawn = { layout, felt: arrange(layout, width, height, sitting.snapshot.seat ?? 0) };
      patch(stage.surface, drawFelt(layout, this.#drawn.felt, this.#canvas()));
    });

    clearTimeout(this.#clock);
    const timeLeft = (sitting.snapshot.deadline ?? 0) - Date.now();
    if (timeLeft > 0) this.#clock = setTimeout(() => this.#draw(), (timeLeft % 1000) + 1);
  }
}
