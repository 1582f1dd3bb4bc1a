// What a site's own code gives a server, and gets from it.
import type { GameResult, SavedGame } from '../../../index.js';
import type { OpenSettings } from '../../client/open-table.js';
import type { Terms } from '../../deal/evidence.js';
import type { TableDescription } from '../../table-settings.js';

/** One of a site's users. */
export interface User {
  /** What the site knows them by. It is stored with their seat, and no client is told it. */
  readonly id: string;
  /** What the others see. By default, the name that their client gives. */
  readonly name?: string;
}

/** A request's headers, with their names in lower case. */
type RequestHeaders = Readonly<Record<string, string | string[] | undefined>> & {
  readonly cookie?: string;
  readonly authorization?: string;
};

/** A table as the site's own code sees it. */
export interface StoredTable extends TableDescription {
  /** By seat, the `id` of its user; null if it has none. */
  readonly users: readonly (string | null)[];
}

/** How a game at a table came out. */
export interface TableResult {
  /** The table's id. With `number`, it tells a result that comes a second time. */
  readonly table: string;
  /** Which of the table's games it was, from 0. */
  readonly number: number;
  /** The rule module's `id`. */
  readonly game: string;
  /** The options, with every value filled in. */
  readonly options: object;
  /** Who was dealt in. `user` is an id or null, and `left` says that a person had stood up, or was removed or away, at the end. */
  readonly seats: readonly {
    readonly user: string | null;
    readonly name: string;
    readonly bot: boolean;
    readonly left: boolean;
  }[];
  /** As `game.result` has it. */
  readonly result: GameResult;
  /** The whole game, for `loadGame`. */
  readonly save: SavedGame;
}

/** What a route can count on of Express's request. */
interface RouteRequest {
  headers: RequestHeaders;
  params: Record<string, string | string[]>;
  query: Record<string, unknown>;
}

/** What a route can count on of Express's response. */
interface RouteResponse {
  status(code: number): this;
  set(field: string, value: string): this;
  type(type: string): this;
  cookie(name: string, value: string, options: object): this;
  redirect(url: string): void;
  json(body: unknown): unknown;
  send(body: unknown): unknown;
  sendStatus(code: number): unknown;
}

/** Adds a route. */
type AddRoute = (
  path: string,
  handler: (request: RouteRequest, response: RouteResponse) => unknown,
) => unknown;

/** It is an Express app. With `@types/express`, write `(app: Express)` and have all of it. */
interface RouteApp {
  get: AddRoute;
  post: AddRoute;
}

/** By these a site says who may play, and hears who won. Each may be async. */
export interface SiteHooks {
  /** Says who makes a request, or refuses it with null. A seat then belongs to its user, on any device. */
  authenticate?(request: {
    credential: string | undefined;
    headers: RequestHeaders;
  }): User | null | undefined | Promise<User | null | undefined>;
  /** Says whether a table may be opened for these terms, or changed to them. `user` is null with no `authenticate`. */
  mayOpen?(
    user: User | null,
    terms: Terms & Pick<TableDescription, 'turnSeconds' | 'settings'>,
  ): boolean | Promise<boolean>;
  /** Says whether somebody may sit at a table, watch it, or have it described. It is asked again when they reconnect. */
  mayJoin?(user: User | null, table: StoredTable): boolean | Promise<boolean>;
  /** Hears of each game's end at least once. It is called again until it resolves, and the table is kept until then. */
  onResult?(result: TableResult): unknown;
  /** Adds the site's own Express routes, on the same port. */
  routes?(app: RouteApp): unknown;
}

/** Settings for {@link SiteServer.open}. */
export interface SiteOpenSettings extends Omit<OpenSettings, 'credential'> {
  /** By seat from 0, the id of the user that it is kept for, or null. It needs `authenticate`. */
  users?: readonly (string | null)[];
}

/** What {@link SiteServer.tables} looks for. */
export interface TableQuery {
  /** Only tables of this game. */
  game?: string;
  /** Only tables at which the user with this id has a seat. */
  user?: string;
  /** How many at most, up to 1,000. By default, 100. */
  limit?: number;
  /** The last id of the page before. */
  after?: string;
}

/** A server that is listening. */
export interface TableServer {
  /** Its address, for `openTable` and `joinTable`. */
  readonly url: string;
  /** Stops it. Every table stays in the store, and clients wait for it to come back. */
  close(): Promise<void>;
}

/** A server, with what a site's own code can ask of it. Its functions work unbound. */
export interface SiteServer extends TableServer {
  /**
   * Opens a table, and resolves to its id. No hook is asked.
   *
   * @throws A `CardGameError`: `invalid-options`, `limit-reached` or `unavailable`.
   */
  open(settings: SiteOpenSettings): Promise<string>;
  /** Describes the stored tables of all processes, in the order of their ids. A page that is not full is the last. */
  tables(query?: TableQuery): Promise<StoredTable[]>;
  /** Deletes a table, in whichever process it lives, and closes its clients with `unknown-table`. False if there was none. */
  closeTable(id: string): Promise<boolean>;
  /** Takes no more tables, sends its clients to other processes, and resolves when it has none. */
  drain(): Promise<void>;
  /**
   * This process's figures, as Prometheus text.
   *
   * @throws A `CardGameError`, `missing-package`, unless `prom-client` is installed.
   */
  metrics(): Promise<string>;
}
