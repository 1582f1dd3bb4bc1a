// The state of the workbench. A change that the rules cannot follow leaves the last good state on the screen.
import { offer, type OfferedGame } from '../../../../app/games/offered-game.js';
import type { Seat } from '../../../../index.js';
import { botFor, type Model } from '../../../../learn/index.js';
import { rulesIn } from '../../../games/exports.js';
import { LAST_LOOP, type Explanation, type Project } from '../../messages.js';
import { explain } from '../explain.js';
import { replay, type Replay, type Step } from './line.js';
import { Moment } from './moment.js';
import {
  firstStory,
  keepStory,
  keptStory,
  turnTo,
  withMove,
  type Branch,
  type Story,
} from './story.js';

/** One version of the author's game. */
export interface Loaded extends OfferedGame {
  /** The name of its export. */
  name: string;
  learnt: Model | undefined;
}

/** All that is on the screen, and that belongs together. */
export interface Shown {
  loaded: Loaded;
  story: Story;
  line: Replay;
  moment: Moment;
}

export class Bench {
  project: Project | undefined;
  /** The latest version that could be imported. It is the one shown, unless it could not deal or show the story. */
  latest: Loaded | undefined;
  shown: Shown | undefined;
  /** The ids of the module's games. */
  ids: string[] = [];
  mistake: Explanation | undefined;
  /** Why the story's next move is not made. */
  halt: Explanation | undefined;
  botSeats: ReadonlySet<Seat> = new Set();
  isOffline = false;

  readonly redraw: () => void;
  #id: string | undefined;
  /** Counts the attempts to show something, so that a late answer to an earlier one is dropped. */
  #attempt = 0;
  #loading = Promise.resolve();

  constructor(redraw: () => void) {
    this.redraw = redraw;
    addEventListener('pagehide', () => this.shown && keepStory(this.#owner, this.shown.story));
  }

  /** The story that is shown, or else the one that could not be. */
  get story(): Story | undefined {
    const { shown, latest, project } = this;
    return (
      shown?.story ??
      keptStory(this.#owner) ??
      (latest && project && firstStory(latest.rules, project.start))
    );
  }

  follow(project: Project): void {
    // The command was started again, and its flags may ask for another game.
    if (this.project && this.project.run !== project.run) return location.reload();
    [this.project, this.isOffline] = [project, false];
    this.#loading = this.#loading.then(() => this.#load(project));
  }

  noteOffline(): void {
    this.isOffline = true;
    this.redraw();
  }

  chooseGame(id: string): void {
    this.shown?.moment.close();
    [this.#id, this.shown] = [id, undefined];
    if (this.project) this.follow(this.project);
  }

  /** Shows another story under the latest rules. It throws if those cannot deal it, and nothing changes. */
  tell(story: Story): void {
    const loaded = this.latest as Loaded;
    Reflect.deleteProperty(globalThis, LAST_LOOP);
    this.#show(loaded, story, replay(loaded.rules, loaded.look, story.setup, story.moves));
    this.mistake = this.project?.mistake;
  }

  /** Goes to another line. If the rules cannot deal it, that is shown as a mistake. */
  open(branch: Branch): void {
    this.#carefully(() => this.tell(turnTo((this.shown as Shown).story, branch)));
  }

  goTo(cursor: number): void {
    const { loaded, story, line } = this.shown as Shown;
    this.#carefully(() =>
      this.#show(
        loaded,
        { ...story, cursor: Math.max(0, Math.min(line.steps.length, cursor)) },
        line,
      ),
    );
  }

  setBots(seats: Iterable<Seat>): void {
    const { loaded, story, line } = this.shown as Shown;
    this.botSeats = new Set(seats);
    this.#carefully(() => this.#show(loaded, story, line));
  }

  blame(error: unknown, script?: string): void {
    const attempt = this.#attempt;
    void explain(error, script).then((mistake) => {
      if (attempt === this.#attempt) this.mistake ??= mistake;
      this.redraw();
    });
  }

  dismiss(): void {
    this.mistake = undefined;
    this.redraw();
  }

  get #owner(): string {
    return `${this.project?.run} ${this.latest?.rules.id}`;
  }

  async #load({ script, mistake, id }: Project): Promise<void> {
    this.#attempt++;
    if (!script) return ((this.mistake = mistake), this.redraw());
    let latest: Loaded;
    try {
      const games = rulesIn((await import(/* @vite-ignore */ script)) as object);
      const [name, rules] =
        games.find(([, each]) => each.id === (this.#id ?? id)) ?? games[0] ?? [];
      if (!name || !rules)
        throw new Error('The file exports no game. Export what defineGame or defineRules gives.');
      const model = (await (
        await fetch(`/model?${new URLSearchParams({ id: rules.id })}`)
      ).json()) as Model | null;
      this.ids = games.map(([, each]) => each.id);
      latest = { ...(await offer({ rules })), name, learnt: model ?? undefined };
    } catch (error) {
      this.mistake = undefined;
      return this.blame(error, script);
    }
    [this.latest, this.mistake] = [latest, undefined];
    this.#carefully(() => this.tell(this.story as Story));
  }

  #carefully(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.blame(error);
    }
  }

  #show(loaded: Loaded, story: Story, line: Replay): void {
    const steps = line.steps.slice(0, story.cursor);
    // In the past, a bot's move would begin a branch that nobody asked for.
    const botSeats = steps.length === story.moves.length ? this.botSeats : new Set<Seat>();
    const bot = botFor({ rules: loaded.rules, bot: loaded.bot, model: loaded.learnt });
    const moment = new Moment(
      loaded,
      { setup: story.setup, steps },
      { bot, botSeats },
      {
        onStep: (step, index) => this.#noteStep(step, index),
        onError: (error) => this.blame(error),
      },
    );
    const isNewLine = line !== this.shown?.line;
    this.shown?.moment.close();
    this.shown = { loaded, story, line, moment };
    if (isNewLine) this.#explainHalt(line);
    this.redraw();
  }

  #explainHalt(line: Replay): void {
    this.#attempt++;
    this.halt = undefined;
    if (!('error' in line)) return;
    void explain(line.error).then((halt) => {
      if (this.shown?.line === line) this.halt = halt;
      this.redraw();
    });
  }

  #noteStep(step: Step, index: number): void {
    const shown = this.shown as Shown;
    const story = withMove(shown.story, index, step.record);
    const wasInPast = index < shown.story.moves.length;
    const line =
      story.moves === shown.story.moves
        ? shown.line
        : { steps: [...shown.line.steps.slice(0, index), step] };
    if (line !== shown.line) this.halt = undefined;
    this.shown = { ...shown, story, line };
    // The bots take up their seats again, now that this is the end of the line.
    if (wasInPast && story.cursor === story.moves.length && this.botSeats.size > 0)
      queueMicrotask(() => this.setBots(this.botSeats));
    this.redraw();
  }
}
