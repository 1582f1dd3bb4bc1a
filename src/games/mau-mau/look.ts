import { Card, atSeat, type CardCode, type Seat, type Snapshot, type Words } from '../../index.js';
import { bySuitInColours, lying, searchForHint, sorted } from '../../look/parts.js';
import type { Click, Layout, Look, RoundEnd, Scene, SeatLayout } from '../../look/types.js';
import { phrasebookOf } from '../../words/make-words.js';
import type { MauMauMatchEvent, MauMauMatchTypes, MauMauMatchView } from './match-types.js';
import { mauMauMatch } from './match.js';
import { viewAtRoundEnd } from './round-end-view.js';
import { mauMau } from './rules.js';
import type { MauMauMove, MauMauShownHands, MauMauTypes } from './types.js';
import { mauMauWords } from './words/words.js';

type Types = MauMauTypes | MauMauMatchTypes;
type MauMauScene = Scene<Types>;
type Phrase = keyof (typeof mauMauWords)['phrases'];
type MauMauWords = Words<Types, Phrase>;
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

function promptOf({ view, legalMoves, seat }: MauMauScene, words: MauMauWords): string {
  const { phrases } = words;
  const book = phrasebookOf(words);
  const canPlay = legalMoves.some(({ type }) => type === 'play');
  if (seat !== view.turn)
    return book.fill(phrases.jumpIn, { card: { cards: view.pile.slice(-1) } });
  if (view.skip) return phrases.faceSkip;
  if (view.penalty > 0) return book.fill(phrases.facePenalty, { count: view.penalty });
  if (!view.drawn) return canPlay ? phrases.play : phrases.stuck;
  const ifItFits =
    view.options.afterDraw === 'play-any' ? phrases.playAfterDraw : phrases.playDrawn;
  return book.fill(canPlay ? ifItFits : phrases.drawnDoesNotFit, { card: { card: view.drawn } });
}

function choicesOf(
  scene: MauMauScene,
  words: MauMauWords,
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

function drawSeat(seat: Seat, scene: MauMauScene, words: MauMauWords): SeatLayout<MauMauMove> {
  const { view, picked } = scene;
  const { phrases } = words;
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
    const values = { total: `${total}`, limit: `${view.options.limit}` };
    notes.unshift(phrasebookOf(words).fill(phrases.total, values));
  }
  // Between two rounds it is nobody's turn, and an empty hand may be the winner's.
  const hasLeft =
    view.turn === null
      ? !scene.result && 'rounds' in view && view.rounds.at(-1)?.[seat] === null
      : hand.length === 0;
  return {
    zones: [{ place: { zone: 'hand', seat }, label: phrases.hand, shape: 'hand', cards }],
    notes,
    mustMove: seat === view.turn,
    out: hasLeft,
  };
}

function draw(scene: MauMauScene, words: MauMauWords): Layout<MauMauMove> {
  const { view, legalMoves } = scene;
  const { phrases } = words;
  const book = phrasebookOf(words);
  const drawing: Click<MauMauMove> = {
    play: { type: 'draw' },
    offered: legalMoves.some(({ type }) => type === 'draw'),
  };
  const signs = [
    'rounds' in view &&
      book.fill(phrases.round, { round: view.rounds.length + Number(view.turn !== null) }),
    view.wish &&
      view.turn !== null &&
      book.fill(phrases.wish, { suit: { text: phrases[view.wish] } }),
    view.penalty > 0 && book.fill(phrases.penalty, { count: view.penalty }),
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
    (code, index) => `${Card.of(code)}\u00a0${points[seat]?.[index]}`,
  );
  const sum = terms.join(' + ') || winner;
  if (multiplier === 1) return sum;
  return `${terms.length > 1 ? `(${sum})` : sum} × ${multiplier}`;
}

/** A lone round needs none: its snapshot is as its last move left it. */
function viewAt(
  end: MauMauMatchEvent,
  { view, events: told }: Snapshot<Types>,
  { events }: Snapshot<Types>,
): MauMauMatchView | undefined {
  const at = events.findLastIndex((event) => event === end);
  if (!('rounds' in view) || at < told.length) return undefined;
  return viewAtRoundEnd(view, events.slice(told.length, at + 1));
}

function roundEnd(
  event: MauMauMatchEvent,
  snapshot: Snapshot<Types>,
  words: MauMauWords,
  before?: Snapshot<Types>,
): RoundEnd | undefined {
  const { result, view } = snapshot;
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
    view: before && viewAt(event, before, snapshot),
  };
}

const look: Look<Types, Phrase> = {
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
export const mauMauLook = look as unknown as Look<MauMauTypes, Phrase> &
  Look<MauMauMatchTypes, Phrase>;
