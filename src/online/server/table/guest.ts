import type { CardGameError, Reader } from '../../../index.js';
import type { Lines } from '../log/chat.js';
import type { Start } from '../log/entries.js';
import type { User } from '../site/types.js';
import type { Match } from './match.js';

/** Who has asked to join, as the server found before it let them connect. */
export interface Visitor {
  /** Null unless the server has `authenticate`. */
  user: User | null;
  address: string;
}

/** One connection to a table. */
export interface Guest extends Visitor {
  /** What its person is known by. Null for one who has only ever watched. */
  key: string | null;
  /** What it asked to be called. */
  name: string | undefined;
  /** The version of the protocol that its client speaks. */
  protocol: number;
  /** How far it has been told of which game, and as whom. */
  told?: {
    match: Match | null;
    reader: Reader;
    moveCount: number;
    events: number;
    reactionDeadline?: number;
  };
  toldStart?: Start;
  toldChat?: { lines: Lines; count: number };
  /** A message may be given in parts, which are made only as fast as the link takes them. */
  send(text: string | Iterable<string>): void;
  close(reason: CardGameError): void;
}
