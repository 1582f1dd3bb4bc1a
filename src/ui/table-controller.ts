// Joins the parts of a table: snapshots go through the playback to the player's state, which is laid out and
// drawn, and the player's input goes back to that state.
import type { Client, Language, Snapshot } from '../index.js';
import { keyOf } from '../look/places.js';
import type { Look } from '../look/types.js';
import { loadCourts } from './faces/face.js';
import { AutoMover } from './input/auto-mover.js';
import { Reaction } from './input/reaction.js';
import { TableInput } from './input/table-input.js';
import { withLobby } from './online/lobby.js';
import { OnlineDock, isOnline } from './online/online-dock.js';
import { shownClient } from './online/shown-client.js';
import { Callouts } from './playback/callouts.js';
import { haveSameMoves, type Frame } from './playback/frames.js';
import { Playback, type Show } from './playback/playback.js';
import { isWon, playSoundsOf } from './playback/sounds.js';
import { tellingOfStandIns } from './playback/stand-ins.js';
import { PlayerState } from './player-state.js';
import { preferences, slowness } from './preferences.js';
import type { Settings } from './settings.js';
import { playSound } from './sound.js';
import { translated } from './translation.js';
import { throwConfetti } from './view/felt/confetti.js';
import { fly, land, type CardPosition } from './view/felt/flights.js';
import type { Page } from './view/panel/panel.js';
import type { Stage } from './view/stage.js';
import { TableView, type TableParts } from './view/table-view.js';

export class TableController {
  readonly #parts: TableParts;
  readonly #view: TableView;
  readonly #autoMover: AutoMover;
  readonly #reaction: Reaction;
  readonly #stopping = new AbortController();
  #unsubscribe: (() => void) | undefined;
  #clock: ReturnType<typeof setTimeout> | undefined;
  /** Those that came while a move was on its way. They are shown once it is answered. */
  #heldBack: Snapshot[] = [];
  /** Where the cards of the move that was just taken were let go. */
  #dropped = new Map<string, CardPosition>();
  /** Whether the next frame follows a move of the player's. */
  #hasMoved = false;

  constructor(
    { client: source, stage, settings }: { client: Client; stage: Stage; settings: Settings },
    given: Look,
    language: Language | undefined,
  ) {
    const { look: own, words } = translated(given, language, settings.words);
    const look = tellingOfStandIns(isOnline(source) ? withLobby(own, source, words) : own, words);
    const client = isOnline(source) ? shownClient(source, words) : source;
    const redraw = (): void => this.draw();
    const pace = (): number => settings.pace * slowness();
    const playback = new Playback(client.snapshot, look, pace, (...args) => this.#show(...args));
    const callouts = new Callouts(redraw);
    const player = new PlayerState(client, look, words, {
      redraw,
      sending: () => playback.cutPause(),
      answered: (isTaken) => this.#noteAnswer(isTaken),
      refused: () => this.#hasSound && playSound('refusal'),
    });
    const input = new TableInput(
      stage,
      {
        player,
        words,
        redraw,
        drawn: () => this.#view.drawn,
        faces: () => this.#view.faces,
        hurry: () => (callouts.clear(), playback.hurry()),
        closePanel: () => this.page !== undefined && (this.#view.open(undefined), true),
      },
      this.#stopping.signal,
    );
    const online = isOnline(source) ? new OnlineDock(source, look, words) : undefined;
    const texts = { look, words, language };
    this.#parts = {
      client,
      stage,
      settings,
      ...texts,
      player,
      playback,
      callouts,
      input,
      online,
      redraw,
    };
    this.#view = new TableView(this.#parts);
    this.#autoMover = new AutoMover(pace, (play) => player.click({ play }));
    this.#reaction = new Reaction(client);
  }

  get page(): Page | undefined {
    return this.#view.page;
  }

  get #hasSound(): boolean {
    return this.#parts.settings.sound === true && preferences().sound === 'on';
  }

  start(page: Page | undefined): void {
    const { client, playback } = this.#parts;
    this.#view.page = page;
    playback.start();
    this.#unsubscribe = client.subscribe(() => this.#noteChange());
    void loadCourts().then((hasCourts) => {
      this.#view.hasCourts = hasCourts;
      if (hasCourts) this.draw();
    });
  }

  stop(): void {
    const { playback, player, callouts, input } = this.#parts;
    this.#stopping.abort();
    this.#unsubscribe?.();
    for (const timed of [playback, this.#autoMover, this.#reaction]) timed.stop();
    player.forgetChoice();
    callouts.clear();
    input.dragging.release();
    clearTimeout(this.#clock);
  }

  draw(): void {
    if (this.#stopping.signal.aborted) return;
    const { player } = this.#parts;
    const { layout } = this.#view.draw();
    this.#autoMover.follow(player.snapshot, player.picked.length > 0 ? undefined : layout.auto);
    this.#holdBots();
    clearTimeout(this.#clock);
    const timeLeft = (this.#view.deadline ?? 0) - Date.now();
    if (timeLeft > 0) this.#clock = setTimeout(() => this.draw(), (timeLeft % 1000) + 1);
  }

  #holdBots(): void {
    const { player, client, input } = this.#parts;
    const needsTime = (): boolean =>
      player.picked.length > 0 ||
      input.dragging.lift !== undefined ||
      (!player.pending && !haveSameMoves(player.snapshot, client.snapshot));
    // A hold changes the snapshot, which must not happen in the middle of drawing one.
    if (client.snapshot.reactionDeadline !== undefined)
      queueMicrotask(() => this.#stopping.signal.aborted || this.#reaction.follow(needsTime));
  }

  #noteChange(): void {
    const { client, player, playback, online } = this.#parts;
    if (player.pending) this.#heldBack.push(client.snapshot);
    else playback.add(client.snapshot);
    // The state of the connection does not wait for its turn in the playback.
    if (online) this.draw();
    this.#holdBots();
  }

  #noteAnswer(isTaken: boolean): void {
    if (this.#stopping.signal.aborted) return;
    const { player, playback, input } = this.#parts;
    const shown = player.frame;
    this.#hasMoved = isTaken;
    if (isTaken) this.#dropped = input.dragging.release();
    else input.dragging.putBack();
    for (const snapshot of this.#heldBack.splice(0)) playback.add(snapshot);
    if (player.frame === shown) this.draw();
  }

  #show(frame: Frame, isFresh: boolean): ReturnType<Show> {
    const { stage, settings, player, callouts, input, words } = this.#parts;
    const [before, earlier] = [this.#view.drawn, player.frame];
    const hadPicked = player.picked.length > 0;
    if (before) input.guard.remember(before.isChance && !this.#hasMoved);
    [input.affected, this.#hasMoved] = [[], false];
    player.show(frame, isFresh);
    if (before?.isChance && hadPicked && player.picked.length === 0)
      player.refusal = words.chanceMissed;
    if (isFresh || frame.transfers.length > 0) land(stage);
    if (isFresh || frame.transfers.some(({ cause }) => cause === 'deal')) player.handOrder.sort();
    if (!this.#canGoOnDragging(frame, hadPicked)) input.dragging.release();
    if (isFresh || frame.roundEnd) callouts.clear();
    // A game for one may have no seat to speak from.
    const isSeated = (before?.felt.seats.length ?? 1) > 0 || frame.snapshot.seats.length > 1;
    const called = (frame.callouts ?? []).filter(({ seat }) => isSeated || seat === undefined);
    const calling = settings.pace > 0 ? callouts.add(called) : 0;
    this.draw();

    if (this.#hasSound) playSoundsOf(frame, earlier);
    if (!frame.still) this.#tellPage(frame.snapshot);
    const [after, dropped] = [this.#view.drawn?.felt, this.#dropped];
    this.#dropped = new Map();
    if (!after || settings.pace === 0 || !stage.allowsMotion) return { flying: 0, calling };
    if (isWon(frame) && !isWon(earlier)) throwConfetti(stage.flightLayer);
    const { flightLayer, surface } = stage;
    const scenery = {
      flightLayer,
      surface,
      faces: this.#view.faces,
      slowness: slowness(),
      dropped,
    };
    const felts: [typeof after, typeof after] = [isFresh ? after : (before?.felt ?? after), after];
    return { flying: fly(frame.transfers, felts, scenery), calling };
  }

  /** A card stays in the hand while others move, unless the move that it had begun is gone, or its zone has changed. */
  #canGoOnDragging({ transfers, roundEnd }: Frame, hadPicked: boolean): boolean {
    const { player, input } = this.#parts;
    const place = input.dragging.lift?.placed.zone.place;
    const hasChanged = transfers.some(
      ({ from, to }) => place && [from, to].map(keyOf).includes(keyOf(place)),
    );
    return !roundEnd && !hasChanged && hadPicked === player.picked.length > 0;
  }

  /** The page's own fault must not stop the game. */
  #tellPage(snapshot: Snapshot): void {
    try {
      this.#parts.settings.onShow?.(snapshot);
    } catch (error) {
      console.error(error);
    }
  }
}
