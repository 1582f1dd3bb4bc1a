// Draws a whole table from the state of its parts.
import { render } from 'preact';
import type { Client, Language, Place } from '../../index.js';
import { keyOf } from '../../look/places.js';
import type { Layout, Look } from '../../look/types.js';
import { keepingFocus } from '../input/keys.js';
import type { Drawn, TableInput } from '../input/table-input.js';
import type { OnlineDock } from '../online/online-dock.js';
import type { Callouts } from '../playback/callouts.js';
import { roundsOf } from '../playback/history.js';
import type { Playback } from '../playback/playback.js';
import type { PlayerState } from '../player-state.js';
import { prefer, preferences } from '../preferences.js';
import type { Settings } from '../settings.js';
import type { TableTexts } from '../texts.js';
import { keepingPlaces, type ButtonSpec } from './dock/button.js';
import { choicesOf, isChance, promptOf } from './dock/choices.js';
import { Dock, type DockProps } from './dock/dock.js';
import { ScoreSheet, type SheetProps } from './dock/score-sheet.js';
import { hasRounds, verdictOf } from './dock/verdict.js';
import { arrangerOn, type Arrange } from './felt/arrange.js';
import type { Canvas } from './felt/canvas.js';
import { facesOf, hasGermanSuits, type Faces } from './felt/faces.js';
import { FeltView } from './felt/felt.js';
import { withPlates } from './felt/plates.js';
import { Bar, type BarProps } from './panel/bar.js';
import { Panel, type Page, type PanelProps } from './panel/panel.js';
import type { Stage } from './stage.js';

export interface TableParts {
  client: Client;
  stage: Stage;
  settings: Settings;
  look: Look;
  words: TableTexts;
  language: Language | undefined;
  player: PlayerState;
  playback: Playback;
  callouts: Callouts;
  input: TableInput;
  online: OnlineDock | undefined;
  redraw(): void;
}

/** The codes and the places that a move names. */
const namedBy = (move: unknown): Set<string> =>
  new Set(
    Object.values(Object(move) as object)
      .flat()
      .map((value) => (typeof value?.zone === 'string' ? keyOf(value as Place) : String(value))),
  );

export class TableView {
  drawn: Drawn | undefined;
  page: Page | undefined;
  hasCourts = false;
  readonly #parts: TableParts;
  readonly #arrange: Arrange;
  /** A wide table has room for the rules, and a new game shows them until they are closed. */
  #restingPage: Page;
  #buttons: readonly ButtonSpec[] = [];
  readonly #help: string[];
  #wasNotKept = false;
  #hasEndedRound: boolean;

  constructor(parts: TableParts) {
    const { client, look } = parts;
    const { snapshot } = client;
    this.#parts = parts;
    this.#arrange = arrangerOn(parts.stage);
    this.#help = look.words.help(this.#options);
    const isNew = snapshot.moveCount === 0 && this.#help.length > 0;
    this.#restingPage = isNew ? 'help' : 'log';
    this.#hasEndedRound = snapshot.events.some(
      (event) => look.roundEnd?.(event as never, snapshot, look.words) !== undefined,
    );
  }

  get faces(): Faces {
    const { look, player, settings, words } = this.#parts;
    const game = { look, view: player.snapshot.view, options: this.#options };
    return facesOf(game, settings, words, this.hasCourts);
  }

  /** A client that a user wrote may lack the options, which most views have too. */
  get #options(): never {
    const { options, snapshot } = this.#parts.client;
    return (options ?? (snapshot.view as { options?: object } | null)?.options ?? {}) as never;
  }

  open(page: Page | undefined): void {
    this.page = page;
    this.#restingPage = 'log';
    this.#parts.redraw();
  }

  draw(): Drawn {
    const { stage, player, words, look, language } = this.#parts;
    const layout = withPlates(player.layOut(), player.snapshot, words);
    const sheet = this.#sheet(layout);
    const dock = this.#dock(layout, sheet);
    const { felt: cloth, pack } = preferences();
    this.#hasEndedRound ||= player.frame.roundEnd !== undefined;

    keepingFocus(stage.root, () => {
      stage.describe({
        'aria-label': look.words.title,
        // A screen reader chooses its voice by this.
        lang: language?.locale ?? 'en',
        'data-felt': cloth,
        'data-pack': pack,
        'data-sheet': `${dock.sheet !== undefined}`,
      });
      const holdLayers = (felt: Element | null): void => {
        if (felt && !felt.firstChild) felt.append(stage.layers);
      };
      render(
        <>
          <div class="felt" part="felt" ref={holdLayers} />
          <Dock {...dock} />
          <Bar {...this.#bar(layout)} />
          <Panel {...this.#panel(sheet)} />
        </>,
        stage.frame,
      );
      // The felt gets the room that the dock leaves, so it is measured after that is drawn.
      const felt = this.#arrange(
        layout,
        player.snapshot.seat ?? 0,
        Boolean(sheet.snapshot.result ?? sheet.round),
      );
      this.drawn = { layout, felt, isChance: isChance(player, layout) };
      render(<FeltView layout={layout} felt={felt} canvas={this.#canvas()} />, stage.surface);
    });
    return this.drawn as Drawn;
  }

  /** When the time that the dock counts down runs out. */
  get deadline(): number | undefined {
    const { player, client } = this.#parts;
    if (player.frame.still) return undefined;
    const hasMoves = player.snapshot.legalMoves.length > 0;
    return (
      (hasMoves ? client.snapshot.reactionDeadline : undefined) ??
      player.snapshot.deadline ??
      undefined
    );
  }

  #canvas(): Canvas {
    const { player, words, input, callouts } = this.#parts;
    const { lift } = input.dragging;
    return {
      snapshot: player.snapshot,
      words,
      faces: this.faces,
      hinted: namedBy(player.hint?.move),
      pending: namedBy(player.pending?.move),
      fresh: player.fresh,
      affected: new Set(input.affected),
      lifted: lift && { key: keyOf(lift.placed.zone.place), indexes: lift.indexes },
      callouts: callouts.shown,
      onClick: (click) => input.click(click),
    };
  }

  #sheet({ seats }: Layout): SheetProps {
    const { player, words, look } = this.#parts;
    return {
      snapshot: player.snapshot,
      round: player.frame.roundEnd,
      teams: seats.map(({ team }) => team),
      words,
      scoreInWords: (score) => look.words.score(score),
    };
  }

  #choices(layout: Layout): ButtonSpec[] {
    const { player, look, words, input, playback, online, client, settings } = this.#parts;
    const isWaitedFor = isChance(player, layout) && client.snapshot.reactionDeadline !== undefined;
    const skip = (): void => {
      settings.onSkip?.();
      playback.skip();
    };
    return choicesOf(player, layout, look, words, {
      click: (click) => input.click(click),
      goOn: () => playback.goOn(),
      // Among people, they set the pace.
      skip: online || playback.isSkipping ? undefined : skip,
      letPass: isWaitedFor ? () => (client.decline?.(), player.click({ pick: [] })) : undefined,
      playAgain: online ? undefined : settings.onPlayAgain && (() => settings.onPlayAgain?.()),
    });
  }

  #dock(layout: Layout, sheet: SheetProps): DockProps {
    const { player, words, input, online } = this.#parts;
    const { snapshot, round, teams } = sheet;
    const hasSheet = Boolean(snapshot.result ?? round);
    const hasEarlier = hasRounds(snapshot, round) && this.#hasEarlierRound();
    const earlier = { label: words.earlierRounds, press: () => this.open('scores') };
    const buttons = [
      ...this.#choices(layout),
      ...(online?.buttonsFor(snapshot) ?? []),
      ...(hasEarlier ? [earlier] : []),
    ];
    // A card in the air picks and unpicks on its way, and the dock must not change size under it.
    if (!input.dragging.lift && !player.pending)
      this.#buttons = player.picked.length > 0 ? buttons : keepingPlaces(this.#buttons, buttons);
    // Where a game gives no reason for its end, its last move is the reason.
    const ending = snapshot.result ? (layout.ending ?? player.log.at(-1)?.text) : undefined;
    return {
      player,
      layout,
      words,
      status: hasSheet ? verdictOf(snapshot, round, words, teams) : promptOf(player, layout, words),
      sheet: hasSheet ? <ScoreSheet {...sheet} ending={ending} /> : undefined,
      notes: online?.notesFor(snapshot),
      buttons: this.#buttons,
      deadline: this.deadline,
      isChance: isChance(player, layout),
      click: (click) => input.click(click),
    };
  }

  /** In a game's first round, the totals are that round's scores. */
  #hasEarlierRound(): boolean {
    const { scores = [], totals = [] } = this.#parts.player.frame.roundEnd ?? {};
    return totals.some((total, seat) => total !== (scores[seat] ?? 0));
  }

  #bar(layout: Layout): BarProps {
    const { player, words, look, settings, redraw } = this.#parts;
    const { seat, legalMoves } = player.snapshot;
    const { undo, hints } = settings;
    const isToMove = legalMoves.length > 0 && !isChance(player, layout);
    const hasHints = hints && look.hint !== undefined && seat !== null;
    return {
      title: look.words.title,
      words,
      page: this.page,
      hasHelp: this.#help.length > 0,
      open: (page) => this.open(page),
      undo: undo && (() => undo() || player.refuse(words.nothingToUndo)),
      hint: hasHints ? (isToMove ? () => void player.askForHint() : null) : undefined,
      sort: player.handOrder.isChosen ? () => (player.handOrder.sort(), redraw()) : undefined,
    };
  }

  #panel(sheet: SheetProps): PanelProps {
    const { player, words, look, settings, language, redraw } = this.#parts;
    // Behind a round's sheet lies the snapshot from before its last move.
    const latest = (): Client['snapshot'] =>
      player.frame.roundEnd ? this.#parts.playback.reached : player.snapshot;
    return {
      player,
      words,
      sheet,
      page: this.page,
      restingPage: this.#restingPage,
      open: (page) => this.open(page),
      help: this.#help,
      rounds: this.#hasEndedRound ? () => roundsOf(latest(), look) : undefined,
      preferences: {
        words,
        language,
        languages: settings.languages?.length
          ? [...settings.languages, ...(settings.language ? [settings.language] : [])]
          : [],
        hasSound: settings.sound === true,
        hasGermanSuits: hasGermanSuits(look, this.#options),
        wasNotKept: this.#wasNotKept,
        change: (changes) => {
          this.#wasNotKept = !prefer(changes);
          redraw();
        },
      },
    };
  }
}
