// The look of any kit game. Its zones say what lies where, and its choices what a click means.
import {
  HIDDEN,
  Joker,
  byRank,
  isCardCode,
  rankSeats,
  type CardLike,
  type Place,
  type Seat,
} from '../../index.js';
import { kitWords, type ZoneDeclaration } from '../index.js';
import { capitalised, inWords } from '../../words/english.js';
import { cardOf } from '../../ui/faces/card-element.js';
import type { Layout, Look, RoundEnd, ZoneLayout } from '../../look/types.js';
import { keyOf } from '../../look/places.js';
import { bySuitInColours, searchForHint, sorted } from '../../look/parts.js';
import { Clicks } from './clicks.js';
import {
  cardsAt,
  phraseFor,
  placesOf,
  type AnyKitGame,
  type KitScene,
  type Move,
  type Types,
  type View,
  type Wording,
} from './game.js';
import { Paths } from './paths.js';
import { moveOfStock, playersOf, wasUsedThisRound, withShownCards } from './recent.js';
import { signsOf } from '../display/guess-signs.js';

type Zone = ZoneLayout<Move>;

class KitTable {
  readonly #game: AnyKitGame;
  readonly #zones: [name: string, ZoneDeclaration][];
  /** The zone that is held like a hand: the first that seats have, if only its owner sees it. */
  readonly #hand: string | undefined;
  readonly #hasTricks: boolean;
  #pack: { view: View; conditions: string; cards: Map<string, CardLike> } | undefined;

  constructor(game: AnyKitGame) {
    this.#game = game;
    this.#zones = Object.entries(game.definition.zones);
    const [name, first] =
      this.#zones.find(([zone, declared]) => placesOf(zone, declared, 0).length > 0) ?? [];
    this.#hand =
      first?.kind === 'perSeat' && first.seenBy === 'owner' && !first.shape ? name : undefined;
    this.#hasTricks = game.definition.zones.trick?.kind === 'shared';
  }

  /** The game's own cards by code, in the order of its deck; none if it uses the usual pack. */
  packFor(view: View): Map<string, CardLike> {
    if (this.#pack?.view === view) return this.#pack.cards;
    const { deck, version = 1 } = this.#game.definition;
    const table = {
      players: view.totals.length,
      options: view.options,
      rulesVersion: view.rulesVersion ?? version,
    };
    const conditions = JSON.stringify(table);
    const cards =
      this.#pack?.conditions === conditions
        ? this.#pack.cards
        : new Map([...(deck?.(table) ?? [])].map((card) => [card.code, card]));
    this.#pack = { view, conditions, cards };
    return cards;
  }

  draw(scene: KitScene, words: Wording): Layout<Move> {
    const { view, legalMoves } = scene;
    const pack = this.packFor(view);
    const paths = new Paths(this.#game, view, legalMoves, (code) => pack.get(code) ?? cardOf(code));
    const clicks = new Clicks(paths, scene, words);
    const cardsOf = withShownCards(scene);
    const { signs, notesOf } = signsOf(this.#game, scene, words);
    const zonesOf = (seat?: Seat): Zone[] =>
      this.#places(seat).map((place) =>
        this.#drawZone(place, cardsOf(place), scene, clicks, words),
      );
    const mustMove = (seat: Seat | null): boolean =>
      view.turn !== null &&
      (view.waiting.length > 0 ? view.waiting.includes(seat ?? -1) : seat === view.turn);

    const shared = zonesOf();
    const [stock] = shared;
    if (stock?.shape === 'stack' && stock.place.zone === this.#zones[0]?.[0] && !stock.click) {
      const play = moveOfStock(this.#game, scene, stock.place, clicks.bareMoves);
      if (play)
        Object.assign(stock, {
          click: { play, offered: true },
          description: words.move(play, scene),
        });
      else if (stock.cards.length > 0 && scene.seat !== null)
        stock.click = { say: clicks.prompt() ?? words.phrases.useButtons };
    }
    const isColumn = ({ shape }: Zone): boolean => shape === 'column';
    const [common, setAside] = this.#aroundTrick(shared, scene);
    signs?.push(...setAside.map(({ label, cards }) => `${label}: ${cards.length}`));
    return {
      seats: view.totals.map((_, seat) => ({
        zones: zonesOf(seat),
        notes: notesOf(seat),
        mustMove: mustMove(seat),
        ...clicks.onSeat(seat),
      })),
      middle: [common.filter((zone) => !isColumn(zone)), common.filter(isColumn)].filter(
        (row) => row.length > 0,
      ),
      signs,
      prompt:
        mustMove(scene.seat) || scene.picked.length > 0 ? clicks.prompt() : words.phrases.mayMove,
      buttons: clicks.buttons(),
    };
  }

  roundEnd(event: Types['event'], view: View): RoundEnd | undefined {
    if (event.type !== 'round') return undefined;
    const { scores, totals, zones } = event;
    const [best = [], others] = rankSeats(scores, this.#game.best);
    const places = [undefined, ...scores.keys()].flatMap((seat) => this.#places(seat));
    const lastLook = places.map((place) => ({
      place,
      cards: this.#inOrder(place, cardsAt(zones, place), view),
    }));
    return { scores, totals, winners: others ? best : [], zones: lastLook };
  }

  /** Before the first trick the middle belongs to the other zones. Then those that lie face down make way, as signs. */
  #aroundTrick(zones: Zone[], scene: KitScene): [shown: Zone[], setAside: Zone[]] {
    const trick = zones.find(({ shape }) => shape === 'trick');
    if (!trick) return [zones, []];
    const others = zones.filter((zone) => zone !== trick && zone.cards.length > 0);
    if (
      others.length > 0 &&
      trick.cards.length === 0 &&
      !trick.click &&
      !wasUsedThisRound(scene, trick.place)
    )
      return [zones.filter((zone) => zone !== trick), []];
    const idle = others.filter(
      ({ cards, click }) => !click?.offered && cards.every(({ code }) => code === HIDDEN),
    );
    return [zones.filter((zone) => !idle.includes(zone)), idle];
  }

  #places(seat: Seat | undefined): Place[] {
    return this.#zones.flatMap(([zone, declared]) => placesOf(zone, declared, seat));
  }

  #inOrder({ zone }: Place, cards: string[], view: View): string[] {
    if (zone !== this.#hand) return cards;
    const codes = [...this.packFor(view).keys()];
    const asInDeck = (a: CardLike, b: CardLike): number =>
      codes.indexOf(a.code) - codes.indexOf(b.code);
    const isUsual = cards.every(
      (code) => code === HIDDEN || isCardCode(code) || cardOf(code) instanceof Joker,
    );
    return sorted(cards, isUsual ? (this.#hasTricks ? bySuitInColours : byRank) : asInDeck);
  }

  #shapeOf({ zone, seat, slot }: Place, { shape, seenBy }: ZoneDeclaration): ZoneLayout['shape'] {
    if (zone === this.#hand) return 'hand';
    if (zone === 'trick' && this.#hasTricks) return 'trick';
    return (
      shape ?? (seat !== undefined && slot === undefined && seenBy !== 'nobody' ? 'row' : 'stack')
    );
  }

  #drawZone(place: Place, codes: string[], scene: KitScene, clicks: Clicks, words: Wording): Zone {
    const { zone, seat, slot } = place;
    const declared = this.#game.definition.zones[zone] as ZoneDeclaration;
    const shape = this.#shapeOf(place, declared);
    const by = shape === 'trick' ? playersOf(scene, place, codes.length) : [];
    const isOwnHand = seat === scene.seat && declared.seenBy === 'owner';
    const cards = this.#inOrder(place, codes, scene.view).map((code, index, all) => {
      const isCovered = code === HIDDEN || (shape === 'stack' && index < all.length - 1);
      const id = `${keyOf(place)} ${index}`;
      return { code, by: by[index], ...(!isCovered && clicks.onCard(code, id, place, isOwnHand)) };
    });
    const isOnlyOneOfSeat = seat !== undefined && this.#places(seat).length === 1;
    const isSpentStock =
      zone === this.#zones[0]?.[0] && !this.#zones.some(([, { kind }]) => kind === 'several');
    const isSideline =
      seat === undefined ? isSpentStock || this.#hasTricks : slot === undefined && !isOnlyOneOfSeat;
    const name = phraseFor(words, zone) ?? capitalised(inWords(zone));
    const mayBeLong = seat === undefined || isOnlyOneOfSeat;
    return {
      place,
      label: slot === undefined ? name : `${name} ${slot + 1}`,
      shape,
      cards,
      width:
        shape === 'row'
          ? mayBeLong
            ? 3.1
            : Math.min(3.1, Math.max(1, 1 + 0.35 * (codes.length - 1)))
          : undefined,
      optional:
        shape !== 'hand' &&
        shape !== 'trick' &&
        (isSideline || (seat !== undefined && slot !== undefined && shape === 'row')),
      ...clicks.onZone(place),
    };
  }
}

export function kitLook(game: AnyKitGame): Look<Types> {
  const table = new KitTable(game);
  return {
    words: kitWords(game),
    draw: (scene, words) => table.draw(scene, words),
    roundEnd: (event, { view }) => table.roundEnd(event, view),
    card: (code, view) => table.packFor(view).get(code),
    hint: (input, signal) => searchForHint(game, input, signal),
  };
}
