// Reads what a player has clicked so far as the beginning of a move. Each type of move is one path, and a click
// keeps the paths that it fits.
import type { CardLike, Objection, Place } from '../../index.js';
import type { KitChoice } from '../index.js';
import { keyOf } from '../../look/places.js';
import type { AnyKitGame, Move, View } from './game.js';

/** The kit lists only a selection when a seat has this many moves or more. */
const MOST_LISTED = 1000;

export type Pick =
  /** `id` tells twins apart. */
  | { kind: 'card'; value: string; id: string }
  | { kind: 'zone'; value: Place }
  | { kind: 'seat'; value: number }
  /** These come from buttons, each of which belongs to one type of move. `done` ends a choice of several cards. */
  | { kind: 'choose'; value: unknown; type: string }
  | { kind: 'done'; type: string };

/** A path has a `next` choice, or an `objection`, or else its move is whole and legal. */
export interface Path {
  move: Move;
  next?: KitChoice;
  /** The cards so far, if the next choice takes several. */
  gathered?: string[];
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

function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && isAmong(a, b);
  const arePlaces = typeof a === 'object' && typeof b === 'object' && a !== null && b !== null;
  return arePlaces ? keyOf(a as Place) === keyOf(b as Place) : a === b;
}

export const offers = ({ values }: KitChoice, value: unknown): boolean =>
  values.flat().some((other) => isSame(other, value));

export class Paths {
  readonly #game: AnyKitGame;
  readonly #view: View;
  readonly #legalMoves: readonly Move[];
  readonly #cardOf: (code: string) => CardLike | undefined;
  readonly #types: string[];

  constructor(
    game: AnyKitGame,
    view: View,
    legalMoves: readonly Move[],
    cardOf: (code: string) => CardLike | undefined,
  ) {
    this.#game = game;
    this.#view = view;
    this.#legalMoves = legalMoves;
    this.#cardOf = cardOf;
    this.#types =
      legalMoves.length > 0 ? ((game.nextChoice(view, {}) as KitChoice).values as string[]) : [];
  }

  along(picks: readonly Pick[]): Path[] {
    return this.#types.flatMap((type) => this.#follow({ type }, picks) ?? []);
  }

  /** Whether some legal move lies on the path. */
  leadsToMove(path: Path): boolean {
    const { move, next, gathered = [], objection } = path;
    if (!next) return !objection;
    const isPartial = this.#legalMoves.length >= MOST_LISTED;
    return this.#legalMoves.some((legal) => {
      if (legal.type !== move.type) return false;
      if (isPartial) return true;
      const agrees = Object.keys(move).every((name) => isSame(legal[name], move[name]));
      return agrees && (gathered.length === 0 || isAmong(gathered, legal[next.name] as unknown[]));
    });
  }

  #follow(move: Move, picks: readonly Pick[]): Path | undefined {
    const [pick, ...rest] = picks;
    const next = this.#game.nextChoice(this.#view, move);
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
    if (pick.kind === next.kind) return choosing(pick.value, rest);
    // A click on a card also answers a choice that is named after one of its fields, such as `rank`.
    const field =
      pick.kind === 'card' && next.kind === 'choose' && Object(this.#cardOf(pick.value))[next.name];
    return field ? choosing(field, rest) : undefined;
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
