// Joins the parts of a table: snapshots go through the playback to the player's state, which is laid out and
// drawn, and clicks go back to that state.
import { HIDDEN, type CardLike, type Client, type Place } from '../index.js';
import { phrasebookOf } from '../words/make-words.js';
import { cardOf } from '../words/names.js';
import { Phrasebook } from '../words/phrasebook.js';
import { AutoMover } from './input/auto-mover.js';
import { tableTexts, type TableTexts } from './texts.js';
import { faceOf } from './faces/face.js';
import { arrange, type Felt } from './geometry/felt.js';
import { DoubleClickGuard } from './input/double-clicks.js';
import { followArrow, keepingFocus } from './input/keys.js';
import type { CardFace, Click, Layout, Look } from '../look/types.js';
import { withLobby } from './online/lobby.js';
import { OnlineDock, isOnline } from './online/online-dock.js';
import { keyOf, zonesOf } from '../look/places.js';
import type { Frame } from './playback/frames.js';
import { Playback } from './playback/playback.js';
import type { Settings } from './settings.js';
import { PlayerState } from './player-state.js';
import { drawDock } from './view/dock.js';
import { drawFelt, type Canvas } from './view/felt.js';
import { fly, land } from './view/flights.js';
import { drawBar, drawPanel, type Page, type Tools } from './view/panel.js';
import { part, partOf, patch } from './view/patch.js';
import { withPlates } from './view/plates.js';
import { Stage } from './view/stage.js';

/** The codes and the places that a move names. */
const namedBy = (move: unknown): string[] =>
  Object.values(Object(move) as object)
    .flat()
    .map((value) => (typeof value?.zone === 'string' ? keyOf(value as Place) : String(value)));

export class TableController {
  readonly #client: Client;
  readonly #online: OnlineDock | undefined;
  readonly #look: Look;
  readonly #settings: Settings;
  readonly #words: TableTexts;
  readonly #autoMover: AutoMover;
  readonly #stage: Stage;
  readonly #player: PlayerState;
  readonly #playback: Playback;
  readonly #guard = new DoubleClickGuard();
  #unsubscribe: (() => void) | undefined;
  #drawn: { layout: Layout; felt: Felt } | undefined;
  #page: Page | undefined;
  #affected: string[] = [];
  #clock: ReturnType<typeof setTimeout> | undefined;
  #isRemoved = false;

  constructor(client: Client, given: Look, settings: Settings) {
    const { language } = settings;
    const translated = language && given.words.in?.(language);
    const book =
      language && !translated ? new Phrasebook(language) : phrasebookOf(translated ?? given.words);
    const words = tableTexts(book, settings.words, language);
    const own = translated ? { ...given, words: translated } : given;
    const look = isOnline(client) ? withLobby(own, client, words) : own;
    if (isOnline(client)) this.#online = new OnlineDock(client, look, words);
    this.#words = words;
    this.#autoMover = new AutoMover(settings.pace, (play) => this.#player.click({ play }));
    this.#client = client;
    this.#look = look;
    this.#settings = settings;
    this.#stage = new Stage(() => this.#draw());
    // A screen reader chooses its voice by this.
    if (language) this.#stage.frame.lang = language.locale;
    this.#player = new PlayerState(client, look, words, () => this.#draw());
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
    this.#player.forgetChoice();
    this.#autoMover.stop();
    clearTimeout(this.#clock);
    this.#stage.remove();
  }

  #listen(root: ShadowRoot): void {
    root.addEventListener('click', (event) => {
      const target = (event.target as Element).closest('button');
      if (!target || !this.#guard.admits(event as MouseEvent)) return;
      partOf(target)?.onClick?.();
      // Another button may have come in its place, such as the "Yes" to a question.
      if (!target.isConnected) this.#guard.noteMove();
    });
    root.addEventListener('input', ({ target }) =>
      partOf(target as Node)?.onInput?.((target as HTMLInputElement).valueAsNumber),
    );
    root.addEventListener('keydown', (given) => {
      const event = given as KeyboardEvent;
      // A key that is held down would play whatever comes under the focus next.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      else if (event.key === 'Enter') this.#enter(event);
      else if (event.key !== 'Escape') followArrow(root, event);
      else if (this.#page) this.#open(undefined);
      else if (this.#player.picked.length > 0) this.#click({ pick: [] });
    });
    for (const type of ['pointerover', 'focusin'])
      root.addEventListener(type, ({ target }) => this.#pointAt(target as Element));
  }

  #enter(event: KeyboardEvent): void {
    const { onEnter } = partOf(event.target as Node) ?? {};
    if (!onEnter) return;
    // The focus moves on to a button, which the same key must not press.
    event.preventDefault();
    if (this.#guard.admits(event)) onEnter((event.target as HTMLInputElement).valueAsNumber);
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
    if (this.#player.snapshot.legalMoves.length > 0 && 'play' in click) {
      this.#guard.noteMove();
      this.#playback.cutPause();
    }
    this.#player.click(click);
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
    this.#player.show(frame, isFresh);
    if (isFresh || frame.transfers.length > 0) land(this.#stage);
    this.#draw();
    const after = this.#drawn?.felt;
    if (!after || this.#settings.pace === 0 || !this.#stage.allowsMotion) return 0;
    return fly(frame.transfers, [before ?? after, after], this.#stage, this.#canvas());
  }

  #canvas(): Canvas {
    const { snapshot, hint } = this.#player;
    const cardFor = (code: string): CardLike =>
      this.#look.card?.(code, snapshot.view) ?? cardOf(code);
    const faceFor = (code: string): CardFace | undefined =>
      code === HIDDEN ? undefined : this.#look.face?.(code, snapshot.view);
    return {
      snapshot,
      words: this.#words,
      nameOfCard: (code) => this.#words.spokenName(cardFor(code), faceFor(code)),
      faceOf: (code, isSmall) =>
        this.#settings.face?.(cardFor(code)) ??
        faceOf(cardFor(code), { isSmall, face: faceFor(code) }),
      hinted: new Set(namedBy(hint?.move)),
      affected: new Set(this.#affected),
      onClick: (click) => this.#click(click),
    };
  }

  #tools(layout: Layout): Tools {
    const [{ undo, hints }, words] = [this.#settings, this.#words];
    const { seat, view, legalMoves } = this.#player.snapshot;
    const takeBack = (): void => {
      this.#guard.noteMove();
      if (undo?.()) return;
      this.#player.refusal = words.nothingToUndo;
      this.#draw();
    };
    // A client that a user wrote may lack the options, which most views have too.
    const options = this.#client.options ?? (view as { options?: object } | null)?.options ?? {};
    const isToMove = legalMoves.length > 0 && layout.seats[seat ?? -1]?.mustMove !== false;
    const hasHints = hints && this.#look.hint !== undefined && seat !== null;
    return {
      title: this.#look.words.title,
      help: this.#look.words.help(options as never),
      page: this.#page,
      open: (page) => this.#open(page),
      undo: undo && takeBack,
      hint: hasHints ? (isToMove ? () => void this.#player.askForHint() : null) : undefined,
    };
  }

  #draw(): void {
    if (this.#isRemoved) return;
    const [player, stage, words, { onSkip }] = [
      this.#player,
      this.#stage,
      this.#words,
      this.#settings,
    ];
    const layout = withPlates(player.layOut(), player.snapshot, words);
    const tools = this.#tools(layout);
    const dock = drawDock(
      player,
      layout,
      words,
      (score) => this.#look.words.score(score),
      {
        click: (click) => this.#click(click),
        goOn: () => (this.#guard.noteMove(), this.#playback.goOn()),
        skip:
          this.#online || this.#playback.isSkipping
            ? undefined
            : () => (onSkip?.(), this.#playback.skip()),
      },
      this.#online?.extrasFor(player.snapshot, (action) => void this.#act(action)),
    );
    const felt = part('div', { key: 'felt', class: 'felt', content: () => stage.layers });

    keepingFocus(stage.root, () => {
      stage.frame.setAttribute('aria-label', tools.title);
      patch(stage.frame, [felt, dock, drawBar(tools, words), ...drawPanel(player, tools, words)]);
      // The felt gets the room that the dock leaves, so it is measured after that is drawn.
      const { width, height } = stage.measure();
      this.#drawn = { layout, felt: arrange(layout, width, height, player.snapshot.seat ?? 0) };
      patch(stage.surface, drawFelt(layout, this.#drawn.felt, this.#canvas()));
    });

    this.#autoMover.follow(player.snapshot, player.picked.length > 0 ? undefined : layout.auto);
    clearTimeout(this.#clock);
    const timeLeft = (player.snapshot.deadline ?? 0) - Date.now();
    if (timeLeft > 0) this.#clock = setTimeout(() => this.#draw(), (timeLeft % 1000) + 1);
  }
}
