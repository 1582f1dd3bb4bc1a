// What every screen and dialog can ask of the app.
import { createContext, type ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from '../index.js';
import type { Look } from '../look/types.js';
import type { Phrasebook } from '../words/phrasebook.js';
import type { Link } from './games/link.js';
import type { OfferedGame } from './games/offered-game.js';
import type { Say } from './language.js';
import type { Settings } from './settings.js';

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

export interface App {
  readonly settings: Settings;
  readonly title: string;
  readonly games: readonly OfferedGame[];
  /** Undefined is English. */
  readonly language: Language | undefined;
  /** For texts that are not the app's own. */
  readonly book: Phrasebook;
  readonly say: Say;
  /** Asks the browser to install the app, while it offers to. */
  readonly install: (() => void) | undefined;
  /** A game's words in the player's language. */
  wordsOf(game: OfferedGame): Look['words'];
  /** Shows a word to the player, which goes by itself. */
  notify(notice: Notice): void;
  /** Goes to an address. `gameId` tells stored games of the same link apart. */
  go(query: string, gameId?: string): void;
  /** Starts a new game, even if one of this link is stored. */
  deal(link: Link): void;
  goHome(): void;
  /** Opens a dialog in place of any other. With null, closes it. */
  open(dialog: ComponentChild): void;
  /** Opens a dialog whose code is loaded on demand. */
  openLoaded<Module>(loading: Promise<Module>, dialogOf: (module: Module) => ComponentChild): void;
  /** Puts a text before the tab's title, for a player who is looking elsewhere. An empty one takes it away. */
  markTab(text: string): void;
  /** For a part that is loaded on demand. To add the same again does nothing. */
  addStyles(text: string): void;
  /** Draws again, after a change to what is stored. */
  refresh(): void;
}

export const gameOf = ({ games }: App, id: string | null): OfferedGame | undefined =>
  games.find(({ rules }) => rules.id === id);

export const AppContext = /* @__PURE__ */ createContext<{ app: App } | null>(null);

export const useApp = (): App => (useContext(AppContext) as { app: App }).app;
