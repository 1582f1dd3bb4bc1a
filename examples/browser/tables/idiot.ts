import { HIDDEN, atSeat, byRank, type Card, type CardCode } from 'cardtable';
import type { IdiotMove, IdiotView } from 'cardtable/idiot';
import { cardLabels, count, effectsLabel } from '../../common/words.js';
import { html } from '../dom.js';
import {
  YOU,
  action,
  aroundTheTable,
  badge,
  card,
  cardButton,
  closedHand,
  heap,
  row,
  seatArea,
  sorted,
  type Drawing,
  type Scene,
} from '../pieces.js';

type IdiotScene = Scene<IdiotView, IdiotMove>;

/** One of the person's visible cards. With two packs a code is not enough to tell them apart. */
interface Held {
  key: string;
  zone: 'hand' | 'faceUp';
  card: Card;
}

function heldCards({ seats }: IdiotView): Held[] {
  return (['hand', 'faceUp'] as const).flatMap((zone) =>
    sorted(atSeat(seats, YOU)[zone], byRank).map((card, index) => ({
      key: `${zone} ${index}`,
      zone,
      card,
    })),
  );
}

function heldButton(
  { legalMoves, picked, pick, attempt }: IdiotScene,
  all: Held[],
  held: Held,
): HTMLElement {
  const { key, zone, card } = held;
  const toggled = picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key];
  const button = (playable: boolean, click: () => void): HTMLElement =>
    cardButton(card.code, {
      key,
      playable,
      selected: picked.length > 0 ? picked.includes(key) : undefined,
      click,
    });
  if (legalMoves[0]?.type === 'arrange') return button(true, () => pick(toggled.slice(-3)));

  // A move names cards by code, so a face-up card could play its twin from the hand. A flip is
  // refused for the same reason as this card should be.
  if (zone !== all[0]?.zone) return button(false, () => attempt({ type: 'flip', index: 0 }));

  // One play is listed for each count, so a card can be played if a listed card is its like.
  const alike = all.filter((other) => other.zone === zone && other.card.rank === card.rank);
  const isListed = ({ card }: Held): boolean =>
    legalMoves.some((move) => move.type === 'play' && move.cards[0] === card.code);
  const playable = alike.some(isListed);
  if (!playable || alike.length === 1)
    return button(playable, () => attempt({ type: 'play', cards: [card.code] }));
  return button(true, () =>
    pick(toggled.filter((other) => alike.some((like) => like.key === other))),
  );
}

function ownArea(scene: IdiotScene, all: Held[]): HTMLElement {
  const { view, legalMoves, attempt } = scene;
  const buttonsOf = (zone: Held['zone']): HTMLElement[] =>
    all.filter((held) => held.zone === zone).map((held) => heldButton(scene, all, held));
  const blind = atSeat(view.seats, YOU).faceDown.map((_, index) =>
    cardButton(HIDDEN, {
      key: `flip ${index}`,
      playable: legalMoves[0]?.type === 'flip',
      click: () => attempt({ type: 'flip', index }),
    }),
  );
  return seatArea(
    YOU,
    view.turn,
    [view.out.includes(YOU) && badge('out')],
    tableCards(YOU, blind, buttonsOf('faceUp')),
    row({ zone: 'hand', seat: YOU }, 'Your hand', buttonsOf('hand'), 'hand'),
  );
}

const tableCards = (seat: number, faceDown: HTMLElement[], faceUp: HTMLElement[]): HTMLElement =>
  html(
    'div',
    { class: 'table-cards' },
    row({ zone: 'faceDown', seat }, 'Face-down cards', faceDown),
    row({ zone: 'faceUp', seat }, 'Face-up cards', faceUp),
  );

function actionsOf({ legalMoves, picked, attempt, label }: IdiotScene, all: Held[]): HTMLElement[] {
  const cards = all.filter(({ key }) => picked.includes(key)).map((held) => held.card.code);
  if (legalMoves[0]?.type === 'arrange') {
    const lying = all.filter(({ zone }) => zone === 'faceUp').map((held) => held.card.code);
    const faceUp = (cards.length > 0 ? cards : lying) as [CardCode, CardCode, CardCode];
    const text =
      cards.length > 0 ? label({ type: 'arrange', faceUp }) : `Keep ${cardLabels(lying)} face up`;
    return faceUp.length === 3
      ? [action(text, () => attempt({ type: 'arrange', faceUp }), true)]
      : [];
  }
  const others = legalMoves.filter(({ type }) => type === 'chance' || type === 'pickUp');
  const moves: IdiotMove[] = cards.length > 0 ? [{ type: 'play', cards }, ...others] : others;
  return moves.map((move) => action(label(move), () => attempt(move), move.type === 'play'));
}

export function drawIdiot(scene: IdiotScene): Drawing {
  const { view, legalMoves } = scene;
  const all = heldCards(view);
  const seats = view.seats.map(({ hand, faceUp, faceDown, known }, seat) => {
    if (seat === YOU) return ownArea(scene, all);
    const note = badge(view.out.includes(seat) ? 'out' : `${count(hand.length, 'card')} in hand`);
    const seen = sorted(known, byRank).map(({ code }) => code);
    return seatArea(
      seat,
      view.turn,
      [note],
      tableCards(seat, faceDown.map(card), faceUp.map(card)),
      closedHand(seat, hand, seen),
    );
  });
  const prompts: Partial<Record<IdiotMove['type'], string>> = {
    arrange: 'Pick three of your six cards to lie face up.',
    play: 'Your turn: play cards of one rank.',
    flip: 'Your turn: flip a face-down card.',
  };
  return {
    table: aroundTheTable(
      seats,
      heap({ zone: 'stock' }, 'Stock', view.stock),
      heap({ zone: 'pile' }, 'Pile', view.pile, 4),
      heap(
        { zone: 'burned' },
        'Burned',
        view.burned.map(() => HIDDEN),
      ),
    ),
    actions: actionsOf(scene, all),
    prompt: prompts[legalMoves[0]?.type ?? 'play'] ?? 'Your turn: no card fits.',
    help: `Match or beat the pile, or pick it up. Play your hand, then your face-up cards, then the rest blind. Four of a rank burn the pile. Wild: ${view.options.wild.join(', ')}. Effects: ${effectsLabel(view.options.effects)}.`,
  };
}
