// The wording of any kit game. A move's name is taken for a verb, and its choices follow it.
import {
  CardGameError,
  HIDDEN,
  SUITS,
  type Audience,
  type GameTypes,
  type Rules,
  type Seat,
  type Suit,
  type Words,
} from '../../index.js';
import {
  capitalised,
  cardsLabel,
  count,
  inWords,
  labelOfCard,
  listed,
  suitLabel,
  tellEach,
  who,
  whom,
} from '../../words/english.js';
import type { AnyDefinition } from '../types/definition.js';
import { readMoves } from '../definition/chain.js';
import type { Choice, Move } from '../definition/move-spec.js';
import type { KitEvent, KitView } from '../types/json.js';
import { settingOfView, settingsOf } from '../definition/setting.js';
import type { ZonePlace } from '../types/table.js';
import { labelOfPlace, secondPerson, thirdPerson } from './naming.js';

type Listener = Audience & { view: KitView };
type Event = KitEvent & { moveIndex: number | null };

const PREPOSITION = /^(from|to|on|onto|in|into|at|with|for|under|over)$/;

/** The names of the short texts that the table of a kit game needs. */
export type KitPhrase =
  | 'card'
  | 'cards'
  | 'exactly'
  | 'between'
  | 'atLeast'
  | 'seat'
  | 'zone'
  | 'choose'
  | 'confirm'
  | 'mayMove'
  | 'round'
  | 'useButtons';

const PHRASES: Record<KitPhrase, string> = {
  card: '{move}: choose a card.',
  cards: '{move}: choose cards.',
  exactly: '{move}: choose {min} cards.',
  between: '{move}: choose {min} to {max} cards.',
  atLeast: '{move}: choose {min} or more cards.',
  seat: '{move}: choose a player.',
  zone: '{move}: choose a place.',
  choose: '{move}: choose {name}.',
  confirm: 'Confirm your move, or choose again.',
  mayMove: 'You may move now, out of turn.',
  round: 'Round {round}',
  useButtons: 'Choose your move with a button.',
};

/**
 * A kit game in English, made from its definition. `move` also names a move that lacks its last choices.
 * `phrases` may be given a text for the name of any zone or variable, and a table then shows that.
 *
 * @throws A `CardGameError`, `invalid-options`, if the game is not from {@link defineGame}.
 *
 * @example
 * ```ts
 * import { createGame, createHost } from 'cardtable';
 * import { kitWords } from 'cardtable/kit';
 * import { goFish } from './examples/games/go-fish.js';
 *
 * const { snapshot } = createHost(createGame(goFish, { players: 2 })).connect(0);
 * kitWords(goFish).move({ type: 'ask', target: 1, rank: '7' }, snapshot); // => 'Ask Owl: rank 7'
 * ```
 */
export function kitWords<T extends GameTypes>(
  game: Rules<T> & { readonly definition: object },
): Words<T, KitPhrase> {
  const definition = game?.definition as AnyDefinition | undefined;
  if (typeof definition?.moves !== 'function')
    throw new CardGameError('invalid-options', 'kitWords needs a game from defineGame.');
  const narrator = new Narrator(definition);
  const words: Words<GameTypes, KitPhrase> = {
    title: definition.title ?? inWords(definition.id).split(' ').map(capitalised).join(' '),
    help: () =>
      definition.help
        ?.trim()
        .split(/\n\s*\n/)
        .map((text) => text.replace(/\s+/g, ' ')) ?? [],
    move: (move, audience) => capitalised(narrator.action(move as Move, audience as Listener)),
    story: (events, audience) =>
      tellEach(events as unknown as Event[], (event, before, after) =>
        narrator.tell(event, before.at(-1), after[0], audience as Listener),
      ),
    score: (points) => count(points, 'point'),
    phrases: PHRASES,
  };
  return words as unknown as Words<T, KitPhrase>;
}

class Narrator {
  readonly #moves: ReturnType<typeof readMoves>;
  readonly #settingFor: ReturnType<typeof settingsOf>;
  readonly #firstZone: string | undefined;
  readonly #hasRounds: boolean;

  constructor(definition: AnyDefinition) {
    this.#moves = readMoves(definition);
    this.#settingFor = settingsOf(definition, this.#moves);
    this.#hasRounds = definition.playOn !== undefined;
    [this.#firstZone] = Object.keys(definition.zones);
  }

  /** A move without its subject, such as "build 9♠ to column 3". */
  action(move: Move, audience: Listener, mover?: Seat): string {
    let text = inWords(move.type);
    let previous: Choice | undefined;
    for (const choice of this.#moves.get(move.type)?.choices ?? []) {
      const value = move[choice.name];
      if (value === undefined)
        return PREPOSITION.test(choice.name) ? `${text} ${choice.name}` : text;
      // In "take discard: their grid 1", the name of the move already has an object.
      const hasObject =
        !previous && choice.kind === 'zone' && !PREPOSITION.test(text.split(' ')[1] ?? 'to');
      const joint =
        choice.kind === previous?.kind && choice.kind !== 'choose' ? ' and' : hasObject ? ':' : '';
      const phrase = this.#choice(choice, value, audience, mover);
      text += PREPOSITION.test(choice.name) ? ` ${choice.name}${phrase}` : joint + phrase;
      previous = choice;
    }
    return text;
  }

  tell(
    event: Event,
    previous: Event | undefined,
    next: Event | undefined,
    audience: Listener,
  ): string | undefined {
    const place = (where: ZonePlace): string => labelOfPlace(where, audience);
    switch (event.type) {
      case 'move':
        if (isTakenBy(event, next))
          return says(
            event.seat,
            `${inWords(next.cause)} ${this.#cards(next.cards, audience)} from ${place(next.from)}`,
            audience,
          );
        if (!event.sealed)
          return says(event.seat, this.action(event.move as Move, audience, event.seat), audience);
        return says(event.seat, 'choose in secret', audience);
      case 'cards':
        return this.#tellCards(event, previous, audience);
      case 'shuffle':
        return event.moveIndex === null
          ? undefined
          : `${capitalised(place(event.place))} is shuffled.`;
      case 'show':
        if (event.cards.includes(HIDDEN)) return undefined;
        return `${capitalised(place(event.place))} shows ${this.#cards(event.cards, audience)}.`;
      case 'turn-up':
        return `${capitalised(place(event.place))} turns up ${this.#cards(event.cards, audience)}.`;
      case 'say': {
        const { seat, text } = event;
        if (seat === undefined) return text;
        const said = seat === audience.seat ? secondPerson(text) : text;
        return `${who(seat, audience)} ${said}${/[.!?]$/.test(text) ? '' : '.'}`;
      }
      case 'round': {
        if (!this.#hasRounds) return undefined;
        const scores = event.scores.map((score, seat) => `${whom(seat, audience)} ${score}`);
        return `Round ${event.round + 1} ends with these scores: ${listed(scores)}.`;
      }
      default:
        return undefined;
    }
  }

  #tellCards(
    event: Event & { type: 'cards' },
    previous: Event | undefined,
    audience: Listener,
  ): string | undefined {
    const { cause, from, to, cards } = event;
    const isToldByMove =
      previous?.type === 'move' && (this.#namesCards(cause) || isTakenBy(previous, event));
    const isUnseenChore = from.seat === to.seat && cards.includes(HIDDEN);
    if (cause === 'deal' || isToldByMove || isUnseenChore) return undefined;

    const what = this.#cards(cards, audience);
    const [source, target] = [labelOfPlace(from, audience), labelOfPlace(to, audience)];
    if (to.seat === undefined || to.seat === from.seat)
      return `${capitalised(what)} ${cards.length === 1 ? 'goes' : 'go'} to ${target}.`;
    if (from.seat !== undefined)
      return says(to.seat, `get ${what} from ${whom(from.seat, audience)}`, audience);
    const action = from.zone === this.#firstZone ? `get ${what}` : `take ${what} from ${source}`;
    return says(to.seat, action, audience);
  }

  #namesCards(type: string): boolean {
    const choices = this.#moves.get(type)?.choices ?? [];
    return choices.some(({ kind }) => ['card', 'cards', 'group'].includes(kind));
  }

  #choice({ kind, name }: Choice, value: unknown, audience: Listener, mover?: Seat): string {
    if (kind === 'seat') return ` ${whom(value as Seat, audience)}`;
    if (kind === 'zone') return ` ${labelOfPlace(value as ZonePlace, audience, mover)}`;
    if (kind !== 'choose') return ` ${this.#cards([value].flat() as string[], audience)}`;
    if (value === false || value === null) return '';
    if (value === true) return ` ${inWords(name)}`;
    if (SUITS.includes(value as Suit)) return ` ${suitLabel(value as Suit)}`;
    if (PREPOSITION.test(name)) return ` ${value}`;
    const isAmount = typeof value === 'number' && name.endsWith('s');
    return isAmount
      ? ` ${count(value, inWords(name).slice(0, -1))}`
      : `: ${inWords(name)} ${value}`;
  }

  #cards(codes: readonly string[], { view }: Listener): string {
    const { pack } = settingOfView(this.#settingFor, view);
    return cardsLabel(codes, (code) => labelOfCard(pack.find(code) ?? { code }));
  }
}

/** Whether the move says no more than where these cards come from, so that one sentence tells both. */
function isTakenBy(
  { move, seat }: Event & { type: 'move' },
  event: Event | undefined,
): event is Event & { type: 'cards' } {
  if (event?.type !== 'cards' || event.to.seat !== seat || !move) return false;
  const { type, from, ...rest } = move as Move;
  const namesSource = from ? (from as ZonePlace).zone === event.from.zone : type === 'draw';
  return Object.keys(rest).length === 0 && namesSource;
}

const says = (seat: Seat, action: string, audience: Audience): string =>
  `${who(seat, audience)} ${seat === audience.seat ? action : thirdPerson(action)}.`;
