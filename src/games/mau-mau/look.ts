import { Card, atSeat, type CardCode, type Seat, type Snapshot, type Words } from '../../index.js';
import { bySuitInColours, lying, searchForHint, sorted } from '../../look/parts.js';
import type { Click, Layout, Look, RoundEnd, Scene, SeatLayout } from '../../look/types.js';
import { oneOfRank } from '../../words/common-texts.js';
import { phrasebookOf } from '../../words/make-words.js';
import { nested, type Message } from '../../words/wording.js';
import type { MauMauMatchEvent, MauMauMatchTypes, MauMauMatchView } from './match-types.js';
import { mauMauMatch } from './match.js';
import { isWild, packFor } from './play/pack.js';
import { rankingOf } from './play/round.js';
import { viewAtRoundEnd } from './round-end-view.js';
import { mauMau } from './rules.js';
import type { MauMauMove, MauMauShownHands, MauMauTypes, MauMauView } from './types.js';
import { outSinceDeal } from './words/places.js';
import { TEXTS } from './words/texts.js';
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
  // The move must name a suit even if it ends the round, but then there is no need to ask for one.
  const goesOut = view.hands[seat ?? -1]?.length === 1 && view.calls[seat ?? -1] !== 'forgotten';
  const othersPlayOn =
    view.options.forPlaces && view.hands.filter((hand) => hand.length > 0).length > 2;
  return goesOut && !othersPlayOn ? plays.slice(0, 1) : plays;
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
  const place = (view.out ?? []).indexOf(seat) + 1;
  if (place > 0) notes.push(phrasebookOf(words).name([TEXTS.table.place, { n: place }]));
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
    // In a match, a seat that is out is dealt in again.
    ...(place > 0 && ('rounds' in view ? { out: false, sitsOut: true } : { out: true })),
  };
}

/** What may follow a wild top card that has no wish, which only the opening card can be. */
function whatFollows({ pile, wish, turn, options }: MauMauView): Message | undefined {
  if (wish || turn === null) return undefined;
  const [top, pack] = [Card.of(pile.at(-1) as CardCode), packFor(options)];
  if (!isWild(pack, top)) return undefined;
  if (options.openingWild === 'any-suit') return TEXTS.table.anySuit;
  const { suit, rank } = top;
  return pack.cards.some((card) => card.rank === rank && !isWild(pack, card))
    ? [TEXTS.table.ownSuitOrRank, { suit, rank: oneOfRank(rank) }]
    : [TEXTS.table.ownSuit, { suit }];
}

function draw(scene: MauMauScene, words: MauMauWords): Layout<MauMauMove> {
  const { view, legalMoves } = scene;
  const { phrases } = words;
  const book = phrasebookOf(words);
  const drawing: Click<MauMauMove> = {
    play: { type: 'draw' },
    offered: legalMoves.some(({ type }) => type === 'draw'),
  };
  const follows = whatFollows(view);
  const signs = [
    'rounds' in view &&
      book.fill(phrases.round, { round: view.rounds.length + Number(view.turn !== null) }),
    view.wish &&
      view.turn !== null &&
      book.fill(phrases.wish, { suit: { text: phrases[view.wish] } }),
    follows && book.say(follows),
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

/** By seat: its place, with any sum behind its score. Seats that share a place take up the ones after it. */
function placesOf(
  out: readonly Seat[],
  scores: RoundEnd['scores'],
  sums: RoundEnd['details'],
  words: MauMauWords,
): string[] {
  const playing = [...scores.keys()].filter((seat) => scores[seat] !== null && !out.includes(seat));
  const ranking = rankingOf(
    { out, playing },
    scores.map((score) => score ?? 0),
  );
  return scores.map((score, seat) => {
    if (score === null) return '';
    const ahead = ranking.slice(
      0,
      ranking.findIndex((seats) => seats.includes(seat)),
    );
    const place: Message = [TEXTS.table.place, { n: ahead.flat().length + 1 }];
    // A seat that went out after the winner has nothing to add up.
    const sum = out.indexOf(seat) > 0 ? undefined : sums?.[seat];
    return phrasebookOf(words).name(
      sum ? [TEXTS.table.placeAndSum, { place: nested(place), sum: { verbatim: sum } }] : place,
    );
  });
}

/** Under `forPlaces`, the seats that were out when this event ended a round, if the snapshot tells. */
function outAt(
  end: MauMauMatchEvent,
  { view, events = [], result }: Snapshot<Types>,
): Seat[] | undefined {
  if (!view.out) return undefined;
  const at = events.findLastIndex((event) => event === end);
  const isOnTable = result && !events.slice(at + 1).some(({ type }) => type === 'round');
  return isOnTable ? view.out : outSinceDeal(events.slice(0, at + 1));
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
  const viewThen = before && viewAt(event, before, snapshot);
  const out = viewThen?.out ?? outAt(event, snapshot);
  const sums =
    shown &&
    scores.map((score, seat) => (score === null ? '' : sumOf(seat, shown, words.phrases.winner)));
  return {
    scores,
    totals,
    winners,
    details: out ? placesOf(out, scores, sums, words) : sums,
    zones: shown?.hands.map((hand, seat) => ({
      place: { zone: 'hand', seat },
      cards: sorted(hand, bySuitInColours),
    })),
    view: viewThen,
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
