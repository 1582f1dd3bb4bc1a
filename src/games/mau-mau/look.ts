import {
  mauMau,
  mauMauMatch,
  mauMauWords,
  type MauMauMatchEvent,
  type MauMauMatchTypes,
  type MauMauMove,
  type MauMauShownHands,
  type MauMauTypes,
} from './index.js';
import { atSeat, type CardCode, type Seat, type Snapshot } from '../../index.js';
import { cardLabel } from '../../words/english.js';
import type { Click, Layout, Look, RoundEnd, Scene, SeatLayout } from '../../look/types.js';
import { fill } from '../../ui/words.js';
import { bySuitInColours, lying, searchForHint, sorted } from '../../look/parts.js';

type Types = MauMauTypes | MauMauMatchTypes;
type MauMauScene = Scene<Types>;
type Wording = typeof mauMauWords;
type Play = MauMauMove & { type: 'play' };

/** The listed plays of a card, and of a wish if one has been picked. */
function playsOf({ legalMoves, view, seat }: MauMauScene, [code, suit]: readonly string[]): Play[] {
  const plays = legalMoves.filter(
    (move): move is Play =>
      move.type === 'play' && move.card === code && (!suit || move.suit === suit),
  );
  // The move must name a suit even if it wins, but then there is no need to ask for one.
  const wins = view.hands[seat ?? -1]?.length === 1 && view.calls[seat ?? -1] !== 'forgotten';
  return wins ? plays.slice(0, 1) : plays;
}

/** Plays once the picks leave one move. Until then there is a wish or a call to ask about. */
function choose(scene: MauMauScene, pick: string[]): Click<MauMauMove> {
  const [play, another] = playsOf(scene, pick);
  if (another) return { pick, offered: true };
  return play ? { play, offered: true } : { play: { type: 'play', card: pick[0] as CardCode } };
}

function promptOf({ view, legalMoves, seat }: MauMauScene, { phrases }: Wording): string {
  const canPlay = legalMoves.some(({ type }) => type === 'play');
  if (seat !== view.turn) return fill(phrases.jumpIn, { card: cardLabel(view.pile.at(-1) ?? '') });
  if (view.skip) return phrases.faceSkip;
  if (view.penalty > 0) return fill(phrases.facePenalty, { count: view.penalty });
  if (!view.drawn) return canPlay ? phrases.play : phrases.stuck;
  const ifItFits =
    view.options.afterDraw === 'play-any' ? phrases.playAfterDraw : phrases.playDrawn;
  return fill(canPlay ? ifItFits : phrases.drawnDoesNotFit, { card: cardLabel(view.drawn) });
}

function choicesOf(
  scene: MauMauScene,
  words: Wording,
): Pick<Layout<MauMauMove>, 'prompt' | 'buttons'> {
  const { legalMoves, picked } = scene;
  const { phrases } = words;
  const plays = playsOf(scene, picked);
  const wishes = [...new Set(plays.flatMap(({ suit }) => suit ?? []))];
  if (wishes.length > 1) {
    const buttons = wishes.map((suit) => ({
      label: phrases[suit],
      click: choose(scene, [...picked, suit]),
      primary: true,
    }));
    return { prompt: phrases.askWish, buttons };
  }
  if (plays.length > 0) {
    const labels = {
      last: phrases.callLast,
      'mau-mau': phrases.callMauMau,
      none: phrases.sayNothing,
    };
    const buttons = plays.map((play) => ({
      label: labels[play.call ?? 'none'],
      click: { play },
      primary: Boolean(play.call),
    }));
    return { prompt: phrases.askCall, buttons: buttons.reverse() };
  }
  const buttons = legalMoves
    .filter(({ type }) => type !== 'play')
    .map((play) => ({
      label: words.move(play, scene),
      click: { play },
      primary: play.type === 'layDown',
    }));
  return { prompt: promptOf(scene, words), buttons };
}

function drawSeat(seat: Seat, scene: MauMauScene, { phrases }: Wording): SeatLayout<MauMauMove> {
  const { view, picked } = scene;
  const hand = sorted(atSeat(view.hands, seat), bySuitInColours);
  const cards = hand.map((code, index) => {
    if (seat !== scene.seat) return { code };
    const selected = code === picked[0] && hand.indexOf(code) === index;
    return {
      code,
      selected,
      click: selected ? { pick: [], offered: true } : choose(scene, [code]),
    };
  });
  const call = atSeat(view.calls, seat);
  const notes = call ? [phrases[call]] : [];
  if ('rounds' in view) {
    const total = view.rounds.reduce((sum, scores) => sum + (scores[seat] ?? 0), 0);
    notes.unshift(fill(phrases.total, { total, limit: view.options.limit }));
  }
  return {
    zones: [{ place: { zone: 'hand', seat }, label: phrases.hand, shape: 'hand', cards }],
    notes,
    mustMove: seat === view.turn,
    out: hand.length === 0 && view.turn !== null,
  };
}

function draw(scene: MauMauScene, words: Wording): Layout<MauMauMove> {
  const { view, legalMoves } = scene;
  const { phrases } = words;
  const drawing: Click<MauMauMove> = {
    play: { type: 'draw' },
    offered: legalMoves.some(({ type }) => type === 'draw'),
  };
  const signs = [
    'rounds' in view &&
      fill(phrases.round, { round: view.rounds.length + Number(view.turn !== null) }),
    view.wish && view.turn !== null && fill(phrases.wish, { suit: phrases[view.wish] }),
    view.penalty > 0 && fill(phrases.penalty, { count: view.penalty }),
    view.direction < 0 && view.hands.length > 2 && phrases.reversed,
  ];
  return {
    seats: view.hands.map((_, seat) => drawSeat(seat, scene, words)),
    middle: [
      [
        {
          place: { zone: 'stock' },
          label: phrases.stock,
          shape: 'stack',
          cards: lying(view.stock),
          click: scene.seat === null ? undefined : drawing,
        },
        {
          place: { zone: 'pile' },
          label: phrases.pile,
          shape: 'stack',
          width: 1.7,
          cards: lying(view.pile),
        },
      ],
    ],
    signs: signs.filter((sign) => typeof sign === 'string'),
    ...choicesOf(scene, words),
  };
}

/** The sum behind a score, such as "K♠ 10 + 7♥ 7", with any multiplier. */
function sumOf(
  seat: Seat,
  { hands, points, multiplier }: MauMauShownHands,
  winner: string,
): string {
  const terms = atSeat(hands, seat).map(
    (code, index) => `${cardLabel(code)}\u00a0${points[seat]?.[index]}`,
  );
  const sum = terms.join(' + ') || winner;
  if (multiplier === 1) return sum;
  return `${terms.length > 1 ? `(${sum})` : sum} × ${multiplier}`;
}

function roundEnd(
  event: MauMauMatchEvent,
  { result, view }: Snapshot<Types>,
  words: Wording,
): RoundEnd | undefined {
  const isLoneRound = event.type === 'end' && !('rounds' in view);
  if (event.type !== 'round-end' && !isLoneRound) return undefined;
  const { scores, totals, winners } = {
    scores: [],
    totals: undefined,
    winners: [],
    ...result,
    ...event,
  };
  const { shown } = event;
  return {
    scores,
    totals,
    winners,
    details:
      shown &&
      scores.map((score, seat) => (score === null ? '' : sumOf(seat, shown, words.phrases.winner))),
    zones: shown?.hands.map((hand, seat) => ({
      place: { zone: 'hand', seat },
      cards: sorted(hand, bySuitInColours),
    })),
  };
}

const look: Look<Types, keyof Wording['phrases']> = {
  words: mauMauWords,
  games: [mauMau, mauMauMatch] as never,
  draw,
  roundEnd,
  hint: ({ view, ...input }, signal) =>
    'rounds' in view
      ? searchForHint(mauMauMatch, { ...input, view }, signal)
      : searchForHint(mauMau, { ...input, view }, signal),
};

/** The table of Mau Mau, for rounds and matches. Under the option `showHands`, it shows how each score came about. */
export const mauMauLook = look as unknown as Look<
  MauMauTypes,
  keyof (typeof mauMauWords)['phrases']
> &
  Look<MauMauMatchTypes, keyof (typeof mauMauWords)['phrases']>;
