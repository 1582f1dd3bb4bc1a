// Joins the parts of the app: the address decides the screen, and the screen may have a dialog and a notice over it.
import { Fragment, render, type ComponentChild } from 'preact';
import type { Language } from '../index.js';
import type { Look } from '../look/types.js';
import { loadCourts } from '../ui/faces/load-courts.js';
import { preferredLanguage, watchPreferences } from '../ui/preferences.js';
import { Phrasebook } from '../words/phrasebook.js';
import { AppContext, type App, type Notice } from './context.js';
import { toQuery, type Link } from './games/link.js';
import { offer, type OfferedGame } from './games/offered-game.js';
import { browserLanguage, speaker, type Say } from './language.js';
import { Navigation } from './navigation.js';
import type { Offline } from './offline/offline.js';
import { Picker } from './picker/picker.js';
import { GameScreen } from './play/game-screen.js';
import { newGameId, openLink, quoted } from './play/open-link.js';
import type { Settings } from './settings.js';
import { APP_TEXTS } from './texts.js';
import { mountFrame, type Frame } from './view/frame.js';
import { Notices } from './view/notices.js';
import { loadForm, loadOnline, loadRecord } from './view/on-demand.js';

export class RunningApp implements App {
  readonly settings: Settings;
  games: readonly OfferedGame[] = [];
  language: Language | undefined;
  book = new Phrasebook();
  readonly #frame: Frame;
  readonly #container = document.createElement('div');
  readonly #navigation = new Navigation(() => this.#follow());
  readonly #stopWatching: () => void;
  readonly #pageTitle = document.title;
  /** An app that is the whole page names its tab, and is its main landmark. */
  readonly #isWholePage: boolean;
  readonly #words = new Map<OfferedGame, Look['words']>();
  #offline: Promise<Offline | undefined> | undefined;
  install: (() => void) | undefined;
  /** Each has a key of its own, so that it never takes over the state of the one before. */
  #screen: ComponentChild;
  #dialog: ComponentChild;
  #keys = 0;
  #notice: Notice | undefined;
  /** The game on the screen, or the last that was. */
  #game: OfferedGame | undefined;
  #tabMark = '';
  #isRemoved = false;

  constructor(settings: Settings, element: Element) {
    this.settings = settings;
    this.#isWholePage = element === document.body && !document.querySelector('main');
    this.#frame = mountFrame(element);
    this.#frame.root.append(this.#container);
    this.#stopWatching = watchPreferences(() => (this.#chooseLanguage(), this.refresh()));
    this.#chooseLanguage();
    this.refresh();
    void this.#start();
  }

  get title(): string {
    return this.book.name(this.settings.title ?? (this.#pageTitle || APP_TEXTS.title));
  }

  readonly say: Say = (name, params) => speaker(this.book)(name, params);

  readonly wordsOf = (game: OfferedGame): Look['words'] => {
    if (!this.#words.has(game)) {
      const { words } = game.look;
      this.#words.set(game, (this.language && words.in?.(this.language)) ?? words);
    }
    return this.#words.get(game) as Look['words'];
  };

  notify(notice: Notice): void {
    this.#notice = notice;
    this.refresh();
  }

  markTab(text: string): void {
    this.#tabMark = text && `● ${text} `;
    // An effect calls this, and Preact cannot draw in the middle of one.
    queueMicrotask(() => this.refresh());
  }

  addStyles(text: string): void {
    this.#frame.addStyles(text);
  }

  go(query: string, gameId?: string): void {
    this.#navigation.go(query, gameId);
  }

  deal(link: Link): void {
    this.go(toQuery(link), newGameId());
  }

  readonly goHome = (): void => this.#navigation.goHome();

  open(dialog: ComponentChild): void {
    this.#dialog = dialog && <Fragment key={++this.#keys}>{dialog}</Fragment>;
    this.refresh();
    // What opened the dialog may be gone, as when a stored game was removed.
    if (!this.#frame.root.activeElement)
      this.#container.querySelector('h1')?.focus({ preventScroll: true });
  }

  openLoaded<Module>(loading: Promise<Module>, dialogOf: (module: Module) => ComponentChild): void {
    this.#afterLoading(loading, (module) => this.open(dialogOf(module)));
  }

  refresh(): void {
    if (this.#isRemoved) return;
    this.#container.lang = this.language?.locale ?? 'en';
    const view = (
      <AppContext.Provider value={{ app: this }}>
        <div class="app" role={this.#isWholePage ? 'main' : undefined}>
          {this.#screen}
          {this.#dialog}
          <Notices key="notices" notice={this.#notice} />
        </div>
      </AppContext.Provider>
    );
    render(view, this.#container);
    const heading = this.#container.querySelector('h1')?.textContent ?? this.title;
    if (this.#isWholePage)
      document.title =
        this.#tabMark + (heading === this.title ? heading : `${heading} – ${this.title}`);
  }

  remove(): void {
    if (this.#isRemoved) return;
    this.#isRemoved = true;
    this.#navigation.stop();
    this.#stopWatching();
    void this.#offline?.then((offline) => offline?.stop());
    render(null, this.#container);
    this.#frame.remove();
    if (this.#isWholePage) document.title = this.#pageTitle;
  }

  #chooseLanguage(): void {
    const { languages } = this.settings;
    this.language = preferredLanguage(languages, browserLanguage(languages));
    this.book = new Phrasebook(this.language);
    this.#words.clear();
  }

  async #start(): Promise<void> {
    const offers = await Promise.allSettled(this.settings.games.map(offer));
    if (this.#isRemoved) return;
    this.games = offers.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
    const { serviceWorker } = this.settings;
    const parts = [loadForm, loadRecord, loadCourts];
    if (serviceWorker !== undefined)
      this.#offline = import('./offline/offline.js').then(
        ({ startOffline }) =>
          startOffline(serviceWorker, this.title, parts, this.games, (install) => {
            this.install = install;
            this.refresh();
          }),
        () => undefined,
      );
    this.#navigation.start();
    for (const one of offers) if (one.status === 'rejected') this.#tellNotLoaded(one.reason);
  }

  #tellNotLoaded(error: unknown): void {
    console.error(error);
    // A browser does not try a second time to load a script, until the page is loaded again.
    const action = { label: this.say('reload'), run: () => location.reload() };
    this.notify({ text: this.say('notLoaded'), action });
  }

  /** Does nothing if the player has gone elsewhere in the meantime. */
  #afterLoading<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
    const keys = this.#keys;
    loading.then(
      (module) => keys === this.#keys && use(module),
      (error) => this.#tellNotLoaded(error),
    );
  }

  #show(screen: ComponentChild, notices: string[] = []): void {
    const isFirst = this.#screen === undefined;
    this.#screen = (
      <div key={++this.#keys} class="screen">
        {screen}
      </div>
    );
    this.#dialog = null;
    this.#notice = notices.length > 0 ? { text: notices.join(' ') } : undefined;
    this.refresh();
    if (isFirst) return;
    // The button that had the focus is gone. On the picker it goes back to the game that was played.
    const tile = this.#game && `[data-game="${CSS.escape(this.#game.rules.id)}"]`;
    const find = (selector: string): HTMLElement | null => this.#container.querySelector(selector);
    ((tile && find(tile)) || find('h1'))?.focus();
  }

  #showPicker(problem: string): void {
    this.#navigation.rename('');
    this.#show(<Picker />, [problem]);
  }

  /** Shows what the address says. */
  #follow(): void {
    const params = new URLSearchParams(location.search);
    const table = params.get('table');
    if (table !== null) this.#showTable(table);
    else if (params.has('game') || params.has('seed')) this.#showGame(params.get('game'));
    else this.#show(<Picker />);
  }

  #showTable(id: string): void {
    if (this.settings.server === undefined) return this.#showPicker(this.say('noServer'));
    this.#show(null);
    this.#afterLoading(loadOnline(), ({ OnlineScreen }) => this.#show(<OnlineScreen id={id} />));
  }

  #showGame(name: string | null): void {
    // A link with a seed and no game has always meant Idiot.
    const named = this.games.find(({ rules }) => rules.id === (name ?? 'idiot'));
    const game = named ?? (name === null ? this.games[0] : undefined);
    // The address stays if the game's code did not load, so that a reload can open it.
    const isListed = this.settings.games.some(({ rules }) => rules.id === name);
    if (!game && isListed) return this.#show(<Picker />);
    if (!game) return this.#showPicker(this.say('noSuchGame', { name: quoted(name ?? '') }));
    try {
      const [opened, notices] = openLink(this, game, location.search, this.#navigation.gameId);
      if (!opened) return this.#showPicker(notices.join(' '));
      this.#game = game;
      this.#navigation.rename(toQuery(opened.link), opened.id);
      this.#show(<GameScreen opened={opened} />, notices);
    } catch (error) {
      console.error(error);
      return this.#showPicker(this.say('fault'));
    }
    void this.#offline?.then((offline) => offline?.keepCopy());
  }
}
