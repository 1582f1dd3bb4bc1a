// Where a player stands on the way to a move, and what one more pick would do.
import type { Objection } from '../../index.js';
import type { Click } from '../../look/types.js';
import type { Move } from '../definition/move-spec.js';
import type { Moment } from '../display/types.js';
import { MAX_LISTED } from '../moves/list.js';
import { listedLike } from './chooser.js';
import { Paths, isWhole, type Path, type Pick } from './paths.js';

/** A rule of the game says more than the kit's own messages, so it is the one to show. */
const TELLING = ['broken-rule', 'wrong-count', 'not-offered'];

/** A last resort that has been chosen, and waits for the player to say that they mean it. */
interface Doubt {
  kind: 'doubt';
  move: Move;
}

export const encode = (picks: readonly (Pick | Doubt)[]): string[] =>
  picks.map((pick) => JSON.stringify(pick));

/** A click whose `say` has yet to be put into words: it is an objection, or else the player is told what to do. */
export type UnwordedClick = Omit<Click<Move>, 'say'> & { refused?: Objection<string> | 'no-move' };

export class Picking {
  readonly picks: Pick[];
  readonly doubted: Move | undefined;
  /** The paths that the picks so far are on, and those that a fresh start would be on. */
  readonly open: Path[];
  readonly fresh: Path[];
  readonly #at: Moment;
  readonly #paths: Paths;

  constructor(at: Moment, picked: readonly string[]) {
    const all = picked.map((text) => JSON.parse(text) as Pick | Doubt);
    this.#at = at;
    this.#paths = new Paths(at);
    this.picks = all.filter((pick) => pick.kind !== 'doubt');
    this.doubted = all.find((pick) => pick.kind === 'doubt')?.move;
    this.fresh = this.#paths.along([]).filter((path) => this.leadsToMove(path));
    this.open = this.#paths
      .along(this.picks)
      .filter((path) => !path.objection && this.#isOfLegalType(path));
  }

  get isGathering(): boolean {
    return this.open.some(({ gathered }) => gathered?.length);
  }

  /** The open paths that some legal move lies on. */
  get leading(): Path[] {
    return this.open.filter((path) => this.leadsToMove(path));
  }

  /** The path whose number is being set: one that has been begun, or the only one that there is. */
  get settingNumber(): Path | undefined {
    const [path, another] = this.leading;
    const isAsked = !another && path?.next?.kind === 'number' && path.next.values.length > 1;
    return isAsked ? path : undefined;
  }

  leadsToMove(path: Path): boolean {
    return this.#paths.leadsToMove(path);
  }

  /** Where the path gets to if the cards gathered so far are all. */
  finished({ move: { type }, gathered }: Path): Path | undefined {
    return (
      gathered &&
      this.#paths
        .along([...this.picks, { kind: 'done', type }])
        .find(({ move }) => move.type === type)
    );
  }

  /** Once no more cards can be picked, what comes after them is the question. */
  pastFullChoice(path: Path): Path {
    const isFull = path.gathered !== undefined && path.gathered.length === path.next?.count?.[1];
    return (isFull && this.finished(path)) || path;
  }

  /** Makes a whole move; or, for a last resort, asks first. */
  making(move: Move): UnwordedClick {
    const isLastResort = this.#at.setting.moves.get(move.type)?.isLastResort;
    return isLastResort ? { pick: encode([{ kind: 'doubt', move }]) } : { play: move };
  }

  /** The picks so far, without a number that was still being set. */
  get settled(): Pick[] {
    return this.picks.filter(({ kind }) => kind !== 'draft');
  }

  /** The moves that begin with this pick. */
  movesFrom(pick: Pick): Move[] {
    return this.#movesAlong(this.#paths.along([pick]).filter((path) => this.leadsToMove(path)));
  }

  adding(pick: Pick, before = this.settled): UnwordedClick {
    const picks = [...before, pick];
    const paths = this.#paths.along(picks);
    const leading = paths.filter((path) => this.leadsToMove(path));
    const [only] = leading;
    // One click on a place does not say enough if there is any other type of move, nor one on a card if another has choices.
    const rivals = pick.kind === 'card' ? this.fresh.filter((path) => !isWhole(path)) : this.fresh;
    const isDeliberate = before.length > 0 || 'type' in pick || rivals.length === 1;
    const isFirstCard = before.length === 0 && pick.kind === 'card';
    const whole =
      only && leading.length === 1 && isWhole(only) && isDeliberate ? only.move : undefined;
    const move = whole ?? (isFirstCard ? this.#onlyMoveAlong(leading) : undefined);
    if (move)
      return { ...this.making(move), offered: true, ...(isFirstCard && { drag: encode(picks) }) };
    if (only) return { pick: encode(picks), offered: true };
    // A rule that comes after a later choice gives its message once that is made.
    if (paths.some((path) => path.next && this.#isOfLegalType(path)))
      return { pick: encode(picks) };

    const objections = paths.flatMap(({ objection }) => objection ?? []);
    const [objection] = TELLING.flatMap((reason) =>
      objections.filter((other) => other.reason === reason),
    );
    if (before.length > 0 && pick.kind === 'card' && !(this.isGathering && objection)) {
      // It may begin another move. That is not lit up, as it would hide what the present one needs.
      const { play, pick: again, refused } = this.adding(pick, []);
      return refused ? { refused } : { pick: play ? encode([pick]) : again };
    }
    const refused = objection ?? 'no-move';
    return this.isGathering || pick.kind === 'number' ? { refused } : { refused, pick: [] };
  }

  /** The listed moves on these paths. */
  #movesAlong(paths: readonly Path[]): Move[] {
    return paths.flatMap(({ move, next, gathered = [] }) =>
      listedLike(this.#at, move).filter((legal) =>
        gathered.every((code) => (legal[next?.name ?? ''] as string[]).includes(code)),
      ),
    );
  }

  /** The one move that a card has. A tap does not choose the player's other cards for them, nor a number. */
  #onlyMoveAlong(paths: readonly Path[]): Move | undefined {
    const [path, another] = paths;
    if (!path || another || this.#at.legalMoves.length >= MAX_LISTED) return undefined;
    const [move, second] = this.#movesAlong(paths);
    const choices = this.#at.setting.moves.get(path.move.type)?.choices ?? [];
    if (!move || second || choices.some(({ kind }) => kind === 'number')) return undefined;
    const needsMore = path.gathered?.length && (move[path.next?.name ?? ''] as string[]).length > 1;
    return needsMore ? undefined : move;
  }

  #isOfLegalType({ move }: Path): boolean {
    return this.fresh.some((path) => path.move.type === move.type);
  }
}
