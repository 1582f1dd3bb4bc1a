// The pieces of English that the wording of every game is made from.
import {
  Card,
  HIDDEN,
  Joker,
  isCardCode,
  type Audience,
  type CardLike,
  type Seat,
  type Suit,
} from '../index.js';

export const count = (n: number, noun: string): string =>
  `${n < 0 ? `−${-n}` : n} ${noun}${Math.abs(n) === 1 ? '' : 's'}`;

/** "a", "a and b", "a, b and c". */
export const listed = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name such as `giveUp` or `go-fish`, as words. */
export { inWords } from './names.js';

export const cardLabel = (code: string): string => (isCardCode(code) ? `${Card.of(code)}` : code);

/** A card's own text if it has one, and otherwise the values of its fields, as in "coin 3". */
export function labelOfCard(card: CardLike): string {
  if (card instanceof Joker) return card.name;
  if (card instanceof Card || card.toString !== Object.prototype.toString) return String(card);
  const { code, ...fields } = card as CardLike & Record<string, unknown>;
  if (typeof fields.name === 'string') return fields.name;
  const values = Object.values(fields).filter((value) =>
    ['string', 'number'].includes(typeof value),
  );
  return values.join(' ') || code;
}

export const suitLabel = (suit: Suit): string =>
  `${{ clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' }[suit]} ${suit}`;

/** The cards by name, if the reader sees them and they are few; and otherwise how many. */
export function cardsLabel(codes: readonly string[], label = cardLabel): string {
  if (codes.length <= 6 && codes.length > 0 && !codes.includes(HIDDEN))
    return codes.map((code) => label(code)).join(' ');
  return codes.length === 1 ? 'a card' : count(codes.length, 'card');
}

const RANK_NAMES: Record<string, string> = { J: 'jack', Q: 'queen', K: 'king', A: 'ace' };

/** "a 7", "an ace" or "the 2♣", for the key of an option. */
export function oneOf(rankOrCode: string): string {
  if (isCardCode(rankOrCode)) return `the ${Card.of(rankOrCode)}`;
  return `${/[8A]/.test(rankOrCode) ? 'an' : 'a'} ${RANK_NAMES[rankOrCode] ?? rankOrCode}`;
}

/** The seat as the subject of a sentence. */
export const who = (seat: Seat | undefined, audience: Omit<Audience, 'view'>): string =>
  seat === audience.seat ? 'You' : (audience.seats[seat ?? -1]?.name ?? 'Nobody');

/** The seat anywhere else in a sentence. */
export const whom = (seat: Seat | undefined, audience: Omit<Audience, 'view'>): string =>
  seat === audience.seat ? 'you' : who(seat, audience);

/** Joins the sentences that apply into a paragraph. */
export const paragraph = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** Tells each event, knowing the others of its move. `tell` gives nothing for one that is not worth a sentence. */
export function tellEach<Event extends { moveIndex: number | null }>(
  events: readonly Event[],
  tell: (event: Event, before: readonly Event[], after: readonly Event[]) => string | undefined,
): string[] {
  const moves: Event[][] = [];
  events.forEach((event, index) => {
    if (event.moveIndex === events[index - 1]?.moveIndex) moves.at(-1)?.push(event);
    else moves.push([event]);
  });
  return moves.flatMap((move) =>
    move.flatMap((event, at) => tell(event, move.slice(0, at), move.slice(at + 1)) ?? []),
  );
}
