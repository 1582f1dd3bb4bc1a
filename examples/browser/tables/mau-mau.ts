import { atSeat, bySuit, type CardCode, type Seat } from 'cardtable';
import type { MauMauMatchView, MauMauMove, MauMauView } from 'cardtable/mau-mau';
import { CALL_LABELS, suitLabel, totalOf } from '../../common/mau-mau-words.js';
import { count, effectsLabel } from '../../common/words.js';
import { html } from '../dom.js';
import {
  YOU,
  action,
  aroundTheTable,
  badge,
  cardButton,
  closedHand,
  heap,
  row,
  seatArea,
  sorted,
  type Drawing,
  type Scene,
} from '../pieces.js';

type MauMauScene = Scene<MauMauView | MauMauMatchView, MauMauMove>;
type Play = MauMauMove & { type: 'play' };

/** The listed plays of a card, and of a wish if one has been picked. */
const playsOf = ({ legalMoves }: MauMauScene, [code, suit]: string[]): Play[] =>
  legalMoves.filter(
    (move): move is Play =>
      move.type === 'play' && move.card === code && (!suit || move.suit === suit),
  );

/** Plays once the picks leave one move. Until then there is a wish or a call to ask about. */
function choose(scene: MauMauScene, picked: string[]): void {
  const [play, another] = playsOf(scene, picked);
  if (another) scene.pick(picked);
  else scene.attempt(play ?? { type: 'play', card: picked[0] as CardCode });
}

function choices(scene: MauMauScene): Pick<Drawing, 'actions' | 'prompt'> {
  const { view, legalMoves, picked, attempt, label } = scene;
  const plays = playsOf(scene, picked);
  const cancel = action('Cancel', () => scene.pick([]));
  const wishes = new Set(plays.flatMap(({ suit }) => suit ?? []));
  if (wishes.size > 1) {
    const actions = [...wishes].map((suit) =>
      action(suitLabel(suit), () => choose(scene, [...picked, suit]), true),
    );
    return { prompt: 'Wish for a suit.', actions: [...actions, cancel] };
  }
  if (plays.length > 0) {
    const actions = plays
      .reverse()
      .map((play) =>
        action(
          play.call ? `Call ${CALL_LABELS[play.call]}` : 'Say nothing',
          () => attempt(play),
          Boolean(play.call),
        ),
      );
    return { prompt: 'Make a call?', actions: [...actions, cancel] };
  }
  const others = legalMoves.filter(({ type }) => type !== 'play');
  return {
    prompt: `Your turn${others.length < legalMoves.length ? '' : ': no card fits'}${view.drawn ? ' after drawing' : ''}.`,
    actions: others.map((move) =>
      action(label(move), () => attempt(move), move.type === 'layDown'),
    ),
  };
}

function notesOf({ view }: MauMauScene, seat: Seat): (HTMLElement | false | null)[] {
  const [call, { length }] = [atSeat(view.calls, seat), atSeat(view.hands, seat)];
  return [
    badge(length > 0 ? count(length, 'card') : 'out'),
    'rounds' in view && badge(`${totalOf(view, seat)} of ${view.options.limit} points`),
    'rounds' in view &&
      typeof view.rounds.at(-1)?.[seat] === 'number' &&
      badge(`last round: ${view.rounds.at(-1)?.[seat]}`),
    call && badge(CALL_LABELS[call], 'loud'),
  ];
}

export function drawMauMau(scene: MauMauScene): Drawing {
  const { view, picked } = scene;
  const seats = view.hands.map((hand, seat) => {
    if (seat !== YOU)
      return seatArea(seat, view.turn, notesOf(scene, seat), closedHand(seat, hand));
    const buttons = sorted(hand, bySuit).map(({ code }, index) =>
      cardButton(code, {
        key: `hand ${index}`,
        playable: playsOf(scene, [code]).length > 0,
        selected: picked[0] === code || undefined,
        click: () => choose(scene, [code]),
      }),
    );
    return seatArea(
      seat,
      view.turn,
      notesOf(scene, seat),
      row({ zone: 'hand', seat }, 'Your hand', buttons, 'hand'),
    );
  });
  const signs = html(
    'div',
    { class: 'signs' },
    view.wish && badge(`Wish: ${suitLabel(view.wish)}`, 'loud'),
    view.penalty > 0 && badge(`Penalty: ${view.penalty}`, 'loud'),
    view.skip && badge('Skip', 'loud'),
    'rounds' in view && badge(`Round ${view.rounds.length + Number(view.turn !== null)}`),
    view.hands.length > 2 && badge(view.direction > 0 ? 'Play goes →' : '← Play goes'),
  );
  return {
    table: aroundTheTable(
      seats,
      heap({ zone: 'stock' }, 'Stock', view.stock),
      heap({ zone: 'pile' }, 'Pile', view.pile, 3),
      signs,
    ),
    ...choices(scene),
    help: `Match the top card's suit or rank, or draw. The first with no cards wins, and the others score their hands as penalty points. ${'rounds' in view ? `Whoever goes above ${view.options.limit} leaves the match. ` : ''}Effects: ${effectsLabel(view.options.effects)}.`,
  };
}
