import { createRandom, playGame, type LiveGame } from 'cardtable';
import type { Offering } from '../common/catalogue.js';
import { hasMoved, undoMoveOf } from '../common/undo.js';
import { standings, story, verdict } from '../common/words.js';
import { byId, html } from './dom.js';
import { animate, groundAll, isStill, measure } from './motion.js';
import { YOU, type Drawing, type Scene } from './pieces.js';
import { remoteBot } from './remote-bot.js';
import { announce, clearLog, log, pointAt, say, show } from './screen.js';
import { drawCleaver } from './tables/cleaver.js';
import { drawIdiot } from './tables/idiot.js';
import { drawMauMau } from './tables/mau-mau.js';

const TABLES: Record<string, (scene: Scene<never, never>) => Drawing> = {
  idiot: drawIdiot,
  cleaver: drawCleaver,
  'mau-mau': drawMauMau,
  'mau-mau-match': drawMauMau,
} as never;

const PAUSE_MS = 350;

/** One game on the page: the person in seat 0, and bots in the others. */
export class Sitting {
  #running = new AbortController();
  /** Set while the game waits for the person. */
  #answer: ((move: unknown) => void) | null = null;
  /** A move that the person made while cards were still in flight. */
  #early: unknown;
  #picked: string[] = [];
  #eventsTold = 0;

  constructor(
    private readonly game: LiveGame,
    private readonly offering: Offering,
    private readonly bot: string,
    private readonly onChange: () => void,
  ) {}

  /** Plays from where the game stands. A `notice` is shown in place of the first prompt. */
  async run(notice?: string): Promise<void> {
    this.stop();
    const { game, offering } = this;
    const { signal } = (this.#running = new AbortController());
    const person = (): Promise<unknown> =>
      new Promise((answer) => {
        const early = this.#early;
        this.#early = undefined;
        if (early) return answer(early);
        this.#answer = answer;
        this.#draw();
        if (notice) say(notice, 'refusal');
        notice = undefined;
      });

    clearLog();
    this.#eventsTold = game.moveCount === 0 ? 0 : game.eventCount;
    if (game.moveCount > 0) log(story(offering.words, game.events(YOU), YOU));
    try {
      await this.#catchUp();
      const bots = Array(game.players - 1).fill(remoteBot(offering.rules.id, this.bot));
      await playGame(game, [person, ...bots], { signal, onMove: () => this.#catchUp() });
    } catch (error) {
      if (!signal.aborted) say((error as Error).message, 'refusal');
    }
  }

  stop(): void {
    this.#running.abort();
    groundAll();
    this.#early = undefined;
    this.#answer = null;
    this.#picked = [];
  }

  undo(): Promise<void> {
    undoMoveOf(this.game, YOU);
    return this.run();
  }

  async hint(): Promise<void> {
    const { game, offering } = this;
    const [view, answer] = [game.view(YOU), this.#answer];
    const input = {
      seat: YOU,
      view,
      legalMoves: game.legalMoves(YOU),
      random: createRandom(game.moveCount),
    };
    const move = await remoteBot(offering.rules.id, 'strong')(input);
    if (!answer || answer !== this.#answer) return;
    this.#picked = [];
    this.#draw();
    say(`Hint: ${offering.words.move(move, view)}.`);
    pointAt(move);
  }

  /** Shows what has happened since the last time. */
  async #catchUp(): Promise<void> {
    const events = this.game.events(YOU, this.#eventsTold);
    const lines = story(this.offering.words, events, YOU);
    const before = measure();
    this.#eventsTold += events.length;
    this.onChange();
    this.#draw();
    log(lines);
    announce(lines);
    await animate(events, before);
    if (!isStill() && this.game.turn !== YOU)
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }

  #attempt(move: unknown): void {
    const verdict = this.game.check(YOU, move);
    if (!verdict.ok)
      return say(
        verdict.code === 'not-your-turn' ? 'It is not your turn.' : verdict.message,
        'refusal',
      );
    if (this.#answer) this.#answer(move);
    else if (this.game.turn === YOU) this.#early = move;
    this.#answer = null;
    this.#picked = [];
  }

  #draw(): void {
    const { game, offering } = this;
    const { result, turn } = game;
    const view = game.view(YOU);
    const scene: Scene<unknown, unknown> = {
      view,
      legalMoves: this.#answer ? game.legalMoves(YOU) : [],
      attempt: (move) => this.#attempt(move),
      label: (move) => offering.words.move(move, view),
      picked: this.#picked,
      pick: (picked) => {
        this.#picked = picked;
        this.#draw();
      },
    };
    const drawing = TABLES[offering.rules.id]?.(scene as never) as Drawing;
    const places = result
      ? standings(result, offering.words.unit, YOU).map((line) => html('p', {}, line))
      : null;
    show({ ...drawing, actions: places ?? drawing.actions });
    if (result) say(verdict(result, YOU), 'result');
    else say(this.#answer ? drawing.prompt : turn === YOU ? '…' : `Seat ${turn} is thinking…`);
    byId<HTMLButtonElement>('undo').disabled = !hasMoved(game, YOU);
    byId<HTMLButtonElement>('hint').disabled = !this.#answer;
  }
}
