// What the server and a player each keep of a game, so that the player can check its deal.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { SavedGame, Seat } from '../../index.js';

/** What is agreed before a deal. */
export interface Terms {
  /** The rule module's `id`. */
  readonly game: string;
  /** The version of its rules. */
  readonly rulesVersion: number;
  /** How many seats there are. */
  readonly players: number;
  /** The options, with every value filled in. */
  readonly options: object;
}

/** What the server gives out when a game is over. It shows every card. */
export interface Proof {
  /** 64 hex digits, which the server made before it had any contribution. */
  readonly secret: string;
  /** By seat, up to the last that a person played. A bot's seat before that has an empty text. */
  readonly contributions: readonly string[];
  /** The whole game. */
  readonly save: SavedGame;
}

/** One player's own record of a game, as plain JSON. */
export interface Witness extends Terms {
  /** The version of this shape and of its digests. It is 1 if the page or the server was of 0.2.0. */
  readonly format: 1 | 2;
  /** In format 2: the server said that the game is made with the kit, so the digests leave some fields out. */
  readonly kit?: boolean;
  /** Which of the table's games it is, from 0. */
  readonly number: number;
  /** The player's seat. */
  readonly seat: Seat;
  /** The SHA-256 of the table's id and the player's token, so that it is not taken for another's witness. */
  readonly holder: string;
  /** The SHA-256 of the secret, as the server showed it before the player contributed. */
  readonly hash: string;
  /** The player's 32 random hex digits. */
  readonly contribution: string;
  /** The seats that were shown as bots' when the cards were dealt; null until then. */
  readonly bots: readonly Seat[] | null;
  /** The player's moves that the server accepted, each with its place among all moves. */
  readonly moves: readonly { readonly index: number; readonly move: unknown }[];
  /** Digests of what the player was shown after so many moves: the view, and the events from `firstEvent` on. */
  readonly shown: readonly {
    readonly moveCount: number;
    readonly view: string;
    readonly firstEvent: number;
    readonly events: string;
  }[];
}

/** The SHA-256 of a text as UTF-8, in hex. */
export const hashOf = (text: string): string => bytesToHex(sha256(text));

/** A seat that belongs to a user has no token. */
export const holderOf = (tableId: string, token: string | null): string =>
  hashOf(`${tableId}:${token}`);

export const seedOf = (secret: string, contributions: readonly string[]): string =>
  [secret, ...contributions].join(':');
