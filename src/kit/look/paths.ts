// Reads what a player has clicked so far as the beginning of a move. Each type of move is one path, and a click
// keeps the paths that it fits.
import type { Objection, Place } from '../../index.js';
import type { Move } from '../definition/move-spec.js';
import type { Moment } from '../display/types.js';
import { MAX_LISTED } from '../moves/list.js';
import type { KitChoice } from '../types/moves.js';
import { chooserFor, isSame, listedLike, type Chooser } from './chooser.js';

export type Pick =
  /** `id` tells twins apart. */
  | { kind: 'card'; value: string; id: string }
  | { kind: 'zone'; value: Place }
  | { kind: 'seat'; value: number }
  /** The rest each belong to one type of move. `begin` only says which, and `done` ends a choice of several cards. */
  | { kind: 'begin' | 'done'; type: string }
  | { kind: 'choose'; value: unknown; type: string }
  /** A `draft` is a number that the player is still setting. */
  | { kind: 'number' | 'draft'; value: number; type: string };

/** A path has a `next` choice, or an `objection`, or else its move is whole and legal. */
export interface Path {
  move: Move;
  next?: KitChoice;
  /** The cards so far, if the next choice takes several. */
  gathered?: string[];
  /** The number so far, if the player has begun to set the next choice. */
  draft?: number;
  objection?: Objection<string>;
}

export const isWhole = ({ next, objection }: Path): boolean => !next && !objection;

function isAmong(codes: readonly unknown[], others: readonly unknown[]): boolean {
  const copiesIn = (list: readonly unknown[], code: unknown): number =>
    list.filter((other) => other === code).length;
  return codes.every(
    (code) => others.includes(code) && copiesIn(codes, code) <= copiesIn(others, code),
  );
}

export const offers = ({ values }: KitChoice, value: unknown): boolean =>
  values.flat().some((other) => isSame(other, value));

export class Paths {
  readonly #at: Moment;
  readonly #nextChoice: Chooser;
  readonly #types: string[];

  constructor(at: Moment) {
    const hasMoves = at.legalMoves.length > 0;
    this.#at = at;
    this.#nextChoice = hasMoves ? chooserFor(at) : () => null;
    this.#types = hasMoves ? [...at.setting.moves.keys()] : [];
  }

  along(picks: readonly Pick[]): Path[] {
    return this.#types.flatMap((type) => this.#follow({ type }, picks) ?? []);
  }

  /** Whether some legal move lies on the path. */
  leadsToMove(path: Path): boolean {
    const { move, next, gathered = [], objection } = path;
    if (!next) return !objection;
    const { legalMoves, setting } = this.#at;
    // What follows a number that is not listed is not listed either.
    const hasNumber = setting.moves
      .get(move.type)
      ?.choices.some(({ kind, name }) => kind === 'number' && name in move);
    if (hasNumber || legalMoves.length >= MAX_LISTED)
      return legalMoves.some(({ type }) => type === move.type);
    return listedLike(this.#at, move).some(
      (legal) => gathered.length === 0 || isAmong(gathered, legal[next.name] as unknown[]),
    );
  }

  #follow(move: Move, picks: readonly Pick[]): Path | undefined {
    const [pick, ...rest] = picks;
    if (pick?.kind === 'begin')
      return pick.type === move.type ? this.#follow(move, rest) : undefined;
    const next = this.#nextChoice(move);
    if (!next) return pick ? undefined : { move };
    if ('reason' in next) return { move, objection: next };
    const choosing = (value: unknown, after: readonly Pick[]): Path | undefined =>
      this.#follow({ ...move, [next.name]: value }, after);

    // With one player to choose, there is no need to ask.
    if (next.kind === 'seat' && next.values.length === 1 && pick?.kind !== 'seat')
      return choosing(next.values[0], picks);
    if (next.kind === 'cards' || next.kind === 'group') return this.#gather(move, next, picks);
    if (!pick) return { move, next };
    if ('type' in pick && pick.type !== move.type) return undefined;
    if (pick.kind === 'draft')
      return next.kind === 'number' ? { move, next, draft: pick.value } : undefined;
    if (pick.kind === next.kind) return choosing(pick.value, rest);
    // A click on a card also answers a choice that is named after one of its fields, such as `rank`.
    if (pick.kind !== 'card' || next.kind !== 'choose') return undefined;
    const field: unknown = Object(this.#at.setting.pack.find(pick.value))[next.name];
    return field === undefined ? undefined : choosing(field, rest);
  }

  #gather(move: Move, next: KitChoice, picks: readonly Pick[]): Path | undefined {
    const end = picks.findIndex(({ kind }) => kind !== 'card');
    const gathered = (end < 0 ? picks : picks.slice(0, end)).map(
      (pick) => (pick as { value: string }).value,
    );
    const groups = (next.kind === 'group' ? next.values : [next.values]) as unknown[][];
    const fits =
      groups.some((group) => isAmong(gathered, group)) &&
      gathered.length <= (next.count?.[1] ?? Infinity);
    if (end < 0 && (fits || gathered.length === 0)) return { move, next, gathered };

    const last = picks[end];
    if (last && 'type' in last && last.type !== move.type) return undefined;
    const after = end < 0 ? [] : picks.slice(end + Number(last?.kind === 'done'));
    return this.#follow({ ...move, [next.name]: gathered }, after);
  }
}
