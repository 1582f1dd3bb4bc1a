// The move that ends a round of a match also deals the next, so no snapshot shows how the round ended. The events do.
import { HIDDEN, atSeat, type Place, type ShownCard } from '../../index.js';
import type { MauMauMatchEvent, MauMauMatchView } from './match-types.js';

type View = MauMauMatchView;

const backs = (count: number): ShownCard[] => Array<ShownCard>(count).fill(HIDDEN);

const cardsAt = (view: View, { zone, seat = 0 }: Place): ShownCard[] =>
  zone === 'hand' ? atSeat(view.hands, seat) : zone === 'pile' ? view.pile : view.stock;

function moveCards(
  view: View,
  { cause, from, to, cards, out }: MauMauMatchEvent & { type: 'cards' },
): void {
  const source = cardsAt(view, from);
  // A card that is not found by its code is a back, or is recycled from the bottom of the pile.
  for (const code of cards) source.splice(Math.max(source.indexOf(code), 0), 1);
  cardsAt(view, to).push(...cards);

  if (to.seat !== undefined) view.calls[to.seat] = null;
  if (from.seat === undefined) return;
  if (cause === 'play') view.wish = view.calls[from.seat] = null;
  if (out) view.out = [...(view.out ?? []), from.seat];
}

function gatherCards(view: View, dealer: View['dealer']): void {
  view.dealer = dealer;
  view.stock = backs(view.options.packs * view.options.packSize);
  view.pile = [];
  view.hands = view.hands.map(() => []);
  view.calls = view.calls.map(() => null);
  view.direction = 1;
  view.wish = null;
  if (view.out) view.out = [];
}

/**
 * The view as a round's last move left it. The counts that no table shows, `passes`, `multiplier` and `moveCount`, stay as
 * they were before.
 *
 * @param events - All that happened since `before`, up to the `round-end`. If they begin with a deal, `before` gives only
 * the options and the earlier rounds.
 */
export function viewAtRoundEnd(
  before: View,
  events: readonly (MauMauMatchEvent & { moveIndex: number | null })[],
): View {
  const view: View = {
    ...before,
    stock: [...before.stock],
    pile: [...before.pile],
    hands: before.hands.map((hand) => [...hand]),
    calls: [...before.calls],
    rounds: [...before.rounds],
    turn: null,
    drawn: null,
    skip: false,
    penalty: 0,
  };
  const lastMove = events.at(-1)?.moveIndex;
  for (const event of events) {
    if (event.type === 'cards') moveCards(view, event);
    else if (event.type === 'wish') {
      view.wish = event.suit;
      // A lay-down that play goes on from spends the call. The call of a play comes after its wish.
      view.calls[event.seat] = null;
    } else if (event.type === 'call') view.calls[event.seat] = event.call;
    else if (event.type === 'reverse') view.direction = event.direction;
    else if (event.type === 'round') gatherCards(view, event.dealer);
    // Every move that faces a penalty either draws it or adds to it, so only the last can leave one.
    else if (event.type === 'penalty' && event.moveIndex === lastMove) view.penalty = event.count;
    else if (event.type === 'round-end') {
      view.rounds.push(event.scores);
      // The penalty of a winning card is drawn at once.
      if (event.reason === 'finished') view.penalty = 0;
    }
  }
  return view;
}
