// The browser's history. The picker is one entry and the game another, so that Back always leads from a game to the picker.
interface Entry {
  /** Which stored game the address means, as several may have the same link. */
  gameId?: string;
  /** Whether the entry before it is the picker. */
  isFromPicker?: boolean;
}

const entry = (): Entry => Object((history.state as { cardtable?: Entry } | null)?.cardtable);

const placeNow = (): string => `${location.search} ${entry().gameId}`;

const isAtPicker = (): boolean => !/[?&](game|seed|table)=/.test(location.search);

export class Navigation {
  readonly #onChange: () => void;
  #place = '';
  #isGoingBack = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get gameId(): string | undefined {
    return entry().gameId;
  }

  start(): void {
    addEventListener('popstate', this.#onPop);
    this.#tell();
  }

  stop(): void {
    removeEventListener('popstate', this.#onPop);
  }

  go(query: string, gameId?: string): void {
    if (isAtPicker()) history.pushState({ cardtable: { isFromPicker: true } }, '');
    this.rename(query, gameId);
    this.#tell();
  }

  goHome(): void {
    // A second step back would leave the site.
    if (this.#isGoingBack) return;
    this.#isGoingBack = entry().isFromPicker === true;
    if (this.#isGoingBack) return history.back();
    history.pushState(null, '', location.pathname);
    this.#tell();
  }

  /** Changes the address of the screen that is shown. */
  rename(query: string, gameId?: string): void {
    history.replaceState({ cardtable: { ...entry(), gameId } }, '', location.pathname + query);
    this.#place = placeNow();
  }

  readonly #onPop = (): void => {
    this.#isGoingBack = false;
    // A link to a part of the page changes only the hash.
    if (placeNow() !== this.#place) this.#tell();
  };

  #tell(): void {
    this.#place = placeNow();
    this.#onChange();
  }
}
