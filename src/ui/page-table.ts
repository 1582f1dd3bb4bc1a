// A table for as long as it is on the page. Its controller speaks one language, and is replaced when the player
// chooses another.
import type { Client, Language } from '../index.js';
import type { Look } from '../look/types.js';
import { preferredLanguage, watchPreferences } from './preferences.js';
import type { Settings } from './settings.js';
import { TableController } from './table-controller.js';
import { Stage } from './view/stage.js';

export class PageTable {
  readonly #client: Client;
  readonly #settings: Settings;
  readonly #stage = new Stage(() => this.#controller?.draw());
  #controller: TableController | undefined;
  #language: Language | undefined;
  #stopWatching: (() => void) | undefined;
  #isRemoved = false;

  constructor(client: Client, settings: Settings) {
    this.#client = client;
    this.#settings = settings;
  }

  mount(element: Element, look: Look | Promise<Look>): void {
    this.#stage.mount(element);
    if (look instanceof Promise) look.then((loaded) => this.#start(loaded)).catch(console.error);
    else this.#start(look);
  }

  remove(): void {
    this.#isRemoved = true;
    this.#stopWatching?.();
    this.#controller?.stop();
    this.#stage.remove();
  }

  #start(look: Look): void {
    if (this.#isRemoved) return;
    this.#follow(look);
    this.#stopWatching = watchPreferences(() => this.#follow(look));
  }

  #follow(look: Look): void {
    const language = preferredLanguage(this.#settings.languages, this.#settings.language);
    const earlier = this.#controller;
    if (earlier && language === this.#language) return earlier.draw();
    earlier?.stop();
    this.#language = language;
    const parts = { client: this.#client, stage: this.#stage, settings: this.#settings };
    this.#controller = new TableController(parts, look, language);
    this.#controller.start(earlier?.page);
  }
}
