// What each click means in a kit game, given what has been picked so far.
import { SUITS, type Place, type Seat, type Suit } from '../../index.js';
import { inWords, suitLabel } from '../../words/english.js';
import type { Click, Layout } from '../../look/types.js';
import { fill } from '../../ui/words.js';
import { phraseFor, type KitScene, type Move, type Wording } from './game.js';
import { isWhole, offers, type Path, type Paths, type Pick } from './paths.js';

type Button = NonNullable<Layout<Move>['buttons']>[number];

export interface Control {
  click?: Click<Move>;
  selected?: boolean;
}

/** A rule of the game says more than the kit's own messages, so it is the one to show. */
const TELLING = ['broken-rule', 'wrong-count', 'not-offered'];

const encode = (picks: readonly Pick[]): string[] => picks.map((pick) => JSON.stringify(pick));

export class Clicks {
  readonly #paths: Paths;
  readonly #scene: KitScene;
  readonly #words: Wording;
  readonly #picks: Pick[];
  /** The paths that the picks so far are on, and those that a fresh start would be on. */
  readonly #open: Path[];
  readonly #fresh: Path[];

  constructor(paths: Paths, scene: KitScene, words: Wording) {
    this.#paths = paths;
    this.#scene = scene;
    this.#words = words;
    this.#picks = scene.picked.map((text) => JSON.parse(text) as Pick);
    this.#fresh = paths.along([]).filter((path) => paths.leadsToMove(path));
    this.#open = paths
      .along(this.#picks)
      .filter((path) => !path.objection && this.#isOfLegalType(path));
  }

  /** The moves that need no choice. */
  get bareMoves(): Move[] {
    return this.#fresh.filter(isWhole).map(({ move }) => move);
  }

  onCard(code: string, id: string, place: Place, isInOwnHand: boolean): Control {
    const pick: Pick = { kind: 'card', value: code, id };
    if (this.#isPicked(pick)) return this.#unpick(pick);
    // While its zone is asked for, a click on a card is one on the zone.
    if (this.#asks(this.#open, 'zone', place) && !this.#asks(this.#open, 'card', code)) return {};
    const isAsked = this.#asks([...this.#open, ...this.#fresh], 'card', code);
    return isAsked || isInOwnHand ? { click: this.#clickFor(pick) } : {};
  }

  onZone(place: Place): Control {
    return this.#on({ kind: 'zone', value: place });
  }

  onSeat(seat: Seat): Control {
    return this.#on({ kind: 'seat', value: seat });
  }

  prompt(): string | undefined {
    const { phrases } = this.#words;
    const paths = this.#open.filter(
      (path) => this.#picks.length > 0 || this.#paths.leadsToMove(path),
    );
    const refused = paths
      .map((path) => this.#finished(path)?.objection)
      .find((objection) => objection?.reason === 'broken-rule');
    if (refused && !paths.some((path) => this.#paths.leadsToMove(path))) return refused.message;
    const asked = paths.flatMap((path) => this.#question(this.#pastFullChoice(path)) ?? []);
    return asked.join(' ') || (this.#picks.length > 0 ? phrases.confirm : undefined);
  }

  buttons(): Button[] {
    const paths = this.#open.filter((path) => this.#paths.leadsToMove(path));
    const primary = this.#picks.length > 0;
    return paths.flatMap((path): Button[] => {
      const { move, next } = path;
      const asksForClick = ['seat', 'zone'].includes(this.#pastFullChoice(path).next?.kind ?? '');
      if (asksForClick) return [];
      const reached = next ? this.#finished(path) : path;
      if (reached && this.#paths.leadsToMove(reached)) {
        const pick = encode([...this.#picks, { kind: 'done', type: move.type }]);
        const click = isWhole(reached) ? { play: reached.move } : { pick };
        return [{ label: this.#words.move(reached.move, this.#scene), click, primary }];
      }
      if (next?.kind !== 'choose') return [];
      return next.values.flatMap((value) => {
        const click = this.#clickFor({ kind: 'choose', value, type: move.type });
        const isAlone = paths.length === 1 && typeof value !== 'boolean' && value !== null;
        const inFull = this.#words.move({ ...move, [next.name]: value }, this.#scene);
        return click.offered ? { label: isAlone ? this.#valueLabel(value) : inFull, click } : [];
      });
    });
  }

  get #isGathering(): boolean {
    return this.#open.some(({ gathered }) => gathered?.length);
  }

  #isOfLegalType({ move }: Path): boolean {
    return this.#fresh.some((path) => path.move.type === move.type);
  }

  #valueLabel(value: unknown): string {
    const usual = SUITS.includes(value as Suit) ? suitLabel(value as Suit) : String(value);
    return phraseFor(this.#words, String(value)) ?? usual;
  }

  #question({ move, next }: Path): string | undefined {
    if (!next || typeof next.values[0] === 'boolean') return undefined;
    const [min, max] = next.count ?? [];
    const ofCards =
      min === max ? (max === 1 ? 'card' : 'exactly') : max === Infinity ? 'atLeast' : 'between';
    const key = { cards: ofCards, group: 'cards' }[next.kind as string] ?? next.kind;
    return fill(this.#words.phrases[key] ?? '', {
      move: this.#words.move(move, this.#scene),
      name: this.#valueLabel(inWords(next.name)),
      min: min ?? 0,
      max: max ?? 0,
    });
  }

  /** Once no more cards can be picked, what comes after them is the question. */
  #pastFullChoice(path: Path): Path {
    const isFull = path.gathered !== undefined && path.gathered.length === path.next?.count?.[1];
    return (isFull && this.#finished(path)) || path;
  }

  /** Where the path gets to if the cards gathered so far are all. */
  #finished({ move: { type }, gathered }: Path): Path | undefined {
    return (
      gathered &&
      this.#paths
        .along([...this.#picks, { kind: 'done', type }])
        .find(({ move }) => move.type === type)
    );
  }

  #asks(paths: Path[], kind: 'card' | 'zone' | 'seat', value: unknown): boolean {
    const kinds = kind === 'card' ? ['card', 'cards', 'group'] : [kind];
    return paths
      .flatMap((path) => (path.gathered?.length ? [path, this.#finished(path)] : path))
      .some((path) => path?.next && kinds.includes(path.next.kind) && offers(path.next, value));
  }

  #on(pick: Pick & { kind: 'zone' | 'seat' }): Control {
    if (this.#isPicked(pick)) return this.#unpick(pick);
    return this.#asks(this.#open, pick.kind, pick.value) ? { click: this.#clickFor(pick) } : {};
  }

  #isPicked(pick: Pick): boolean {
    return this.#scene.picked.includes(JSON.stringify(pick));
  }

  /** Takes a pick back, and with it the later choices, which depend on it. */
  #unpick(pick: Pick): Control {
    const at = this.#scene.picked.indexOf(JSON.stringify(pick));
    const rest = this.#picks.filter((_, index) => index < at || (this.#isGathering && index > at));
    return { selected: true, click: { pick: encode(rest) } };
  }

  #clickFor(pick: Pick, before = this.#picks): Click<Move> {
    const picks = [...before, pick];
    const paths = this.#paths.along(picks);
    const leading = paths.filter((path) => this.#paths.leadsToMove(path));
    const [only] = leading;
    // One click on a place does not say enough if there is any other type of move, nor one on a card if another has choices.
    const rivals =
      pick.kind === 'card' ? this.#fresh.filter((path) => !isWhole(path)) : this.#fresh;
    const isDeliberate = before.length > 0 || pick.kind === 'choose' || rivals.length === 1;
    if (only && leading.length === 1 && isWhole(only) && isDeliberate)
      return { play: only.move, offered: true };
    if (only) return { pick: encode(picks), offered: true };
    // A rule that comes after a later choice gives its message once that is made.
    if (paths.some((path) => path.next && this.#isOfLegalType(path)))
      return { pick: encode(picks) };

    const objections = paths.flatMap(({ objection }) => objection ?? []);
    const [objection] = TELLING.flatMap((reason) =>
      objections.filter((other) => other.reason === reason),
    );
    if (before.length > 0 && pick.kind === 'card' && !(this.#isGathering && objection)) {
      // It may begin another move. That is not lit up, as it would hide what the present one needs.
      const { pick: again, say } = this.#clickFor(pick, []);
      return say ? { say } : { pick: again ?? encode([pick]) };
    }
    const say = objection?.message ?? this.prompt() ?? this.#words.phrases.useButtons;
    return this.#isGathering ? { say } : { say, pick: [] };
  }
}
