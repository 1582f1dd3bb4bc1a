// The parts that every table is built from.
import { Card, HIDDEN, type CardLike, type Place, type Seat, type ShownCard } from 'cardtable';
import { count, nameOf } from '../common/words.js';
import { cardFace } from './card-face.js';
import { html } from './dom.js';

export const YOU = 0;

/** What a table is drawn from, and how it answers. */
export interface Scene<View, Move> {
  view: View;
  /** None while it is not the person's turn. */
  legalMoves: Move[];
  /** Tries a move. If the rules refuse it, the page says why. */
  attempt: (move: Move) => void;
  label: (move: Move) => string;
  /** What the person has picked so far on the way to a move. */
  picked: string[];
  pick: (picked: string[]) => void;
}

export interface Drawing {
  table: HTMLElement[];
  actions: HTMLElement[];
  /** What the person should do, if it is their turn. */
  prompt: string;
  help: string;
}

/** Names a place as events do, so that cards can fly to and from it. */
export const placeKey = ({ zone, seat, cell }: Place): string => cell ?? `${zone}${seat ?? ''}`;

export const spokenName = (code: ShownCard): string =>
  code === HIDDEN ? 'face-down card' : Card.of(code).name;

export function sorted(
  codes: readonly ShownCard[],
  order: (a: CardLike, b: CardLike) => number,
): Card[] {
  return codes.flatMap((code) => (code === HIDDEN ? [] : [Card.of(code)])).sort(order);
}

const faceOf = (code: ShownCard): Element =>
  code === HIDDEN ? html('span', { class: 'back' }) : cardFace(Card.of(code));

export const card = (code: ShownCard): HTMLElement =>
  html(
    'span',
    { class: 'card', role: 'img', 'aria-label': spokenName(code), 'data-card': code },
    faceOf(code),
  );

interface CardButton {
  /** Tells this button from the others, so that it keeps the focus when the table is redrawn. */
  key: string;
  playable: boolean;
  selected?: boolean;
  click: () => void;
}

export function cardButton(
  code: ShownCard,
  { key, playable, selected, click }: CardButton,
): HTMLElement {
  const attributes = {
    class: `card${playable ? ' playable' : ''}`,
    'aria-label': `${spokenName(code)}${playable ? ', playable' : ''}`,
    'aria-pressed': selected === undefined ? undefined : String(selected),
    'data-card': code,
    'data-key': key,
    click,
  };
  return html('button', attributes, faceOf(code));
}

export const action = (label: string, click: () => void, primary = false): HTMLElement =>
  html('button', { class: primary ? 'primary' : undefined, 'data-key': label, click }, label);

/** Cards side by side. */
export const row = (place: Place, label: string, cards: HTMLElement[], kind = 'row'): HTMLElement =>
  html(
    'div',
    { class: kind, role: 'group', 'aria-label': label, 'data-place': placeKey(place) },
    ...cards,
  );

/** Another seat's hand. A few backs stand for any number. */
export function closedHand(
  seat: Seat,
  codes: readonly ShownCard[],
  known: readonly ShownCard[] = [],
): HTMLElement {
  const backs = codes.slice(known.length, known.length + 7).map(card);
  for (const back of backs)
    if (back.dataset.card === HIDDEN) back.setAttribute('aria-hidden', 'true');
  return row(
    { zone: 'hand', seat },
    `Hand of ${count(codes.length, 'card')}`,
    [...backs, ...known.map(card)],
    'fan',
  );
}

/** A heap with its top cards showing and a caption. */
export function heap(
  place: Place,
  name: string,
  codes: readonly ShownCard[],
  showing = 1,
): HTMLElement {
  return html(
    'figure',
    { class: `heap showing-${showing}` },
    row(place, name, codes.slice(-showing).map(card), 'slot'),
    html('figcaption', {}, `${name} `, html('b', {}, String(codes.length))),
  );
}

export const badge = (text: string, kind = ''): HTMLElement =>
  html('span', { class: `badge ${kind}` }, text);

/** A seat's area, lit while it is to move. */
export function seatArea(
  seat: Seat,
  turn: Seat | null,
  notes: (HTMLElement | false | null)[],
  ...parts: HTMLElement[]
): HTMLElement {
  const name = nameOf(seat, YOU);
  return html(
    'section',
    {
      class: `seat ${seat === YOU ? 'own' : 'other'}${seat === turn ? ' to-move' : ''}`,
      'aria-label': name,
    },
    html('h2', {}, name, ...notes),
    html('div', { class: 'holdings' }, ...parts),
  );
}

/** The others across the table, the common cards between, and the person nearest. */
export const aroundTheTable = (
  [own, ...others]: HTMLElement[],
  ...middle: (HTMLElement | false | null)[]
): HTMLElement[] => [
  html('div', { class: 'others' }, ...others),
  html('div', { class: 'middle' }, ...middle),
  ...(own ? [own] : []),
];
