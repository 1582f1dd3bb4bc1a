import { Card, atSeat, type CardCode, type Seat } from '../../index.js';
import { bySuitInColours, lying, searchForHint, sorted } from '../../look/parts.js';
import type { Click, Layout, Look, Scene, SeatLayout } from '../../look/types.js';
import { oneOfRank } from '../../words/texts/common-texts.js';
import { phrasebookOf } from '../../words/make-words.js';
import type { Message } from '../../words/wording.js';
import { callouts } from './callouts.js';
import { whyEnded } from './ending.js';
import type { MauMauMatchTypes } from './match-types.js';
import { mauMauMatch } from './match.js';
import { isWild, packFor } from './play/pack.js';
import { totalsOf } from './play/score-sheet.js';
import { roundEnd } from './round-end.js';
import { mauMau } from './rules.js';
import type { MauMauMove, MauMauTypes, MauMauView } from './types.js';
import { TEXTS } from './words/texts.js';
import { mauMauWords, type MauMauWords, type Phrase, type Types } from './words/words.js';

type MauMauScene = Scene<Types>;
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
function choose(scene: MauMauScene, pick: readonly string[]): Click<MauMauMove> {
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
  if (plays.length > 1) {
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
      click: { ...(selected ? { pick: [], offered: true } : choose(scene, [code])), drag: [code] },
    };
  });
  // Once the round is over, a call means nothing.
  const call = view.turn !== null && atSeat(view.calls, seat);
  const notes = call ? [phrases[call]] : [];
  const place = (view.out ?? []).indexOf(seat) + 1;
  if (place > 0) notes.push(phrasebookOf(words).name([TEXTS.table.place, { n: place }]));
  const plate = {
    zones: [{ place: { zone: 'hand', seat }, label: phrases.hand, shape: 'hand' as const, cards }],
    mustMove: seat === view.turn,
  };
  if (!('rounds' in view))
    return { ...plate, notes, dealer: seat === view.options.dealer, out: place > 0 };

  const { limit } = view.options;
  const total = atSeat(totalsOf(view.rounds, view.hands.length), seat);
  const standing = phrasebookOf(words).fill(phrases.total, {
    total: `${total}`,
    limit: `${limit}`,
  });
  // If the last seats all go over the limit together, one of them still wins.
  const hasLeft = total > limit && !scene.result?.winners.includes(seat);
  return {
    ...plate,
    notes: [standing, ...notes],
    dealer: seat === view.dealer,
    out: hasLeft,
    // A seat that has gone out in this round is dealt in again.
    ...(place > 0 && !hasLeft && { sitsOut: true }),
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
  const { view, legalMoves, picked, result } = scene;
  const { phrases } = words;
  const book = phrasebookOf(words);
  // A card that is dropped on the stock must not draw another.
  const drawing: Click<MauMauMove> =
    picked.length > 0
      ? { pick: [] }
      : {
          play: { type: 'draw' },
          offered: legalMoves.some(({ type }) => type === 'draw'),
        };
  const follows = whatFollows(view);
  const signs = [
    'rounds' in view &&
      book.fill(phrases.round, { round: view.rounds.length + Number(view.turn !== null) }),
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
          click: picked.length > 0 ? choose(scene, picked) : undefined,
        },
      ],
    ],
    signs: signs.filter((sign) => typeof sign === 'string'),
    ...(view.wish && view.turn !== null && { suit: { name: phrases[view.wish] } }),
    ...choicesOf(scene, words),
    ...(result && { ending: book.say(whyEnded(view, result), scene) }),
  };
}

const look: Look<Types, Phrase> = {
  words: mauMauWords,
  games: [mauMau, mauMauMatch] as never,
  draw,
  roundEnd,
  callouts,
  hint: ({ view, ...input }, signal) =>
    'rounds' in view
      ? searchForHint(mauMauMatch, { ...input, view }, signal)
      : searchForHint(mauMau, { ...input, view }, signal),
};

/** The table of Mau Mau, for rounds and matches. Under the option `showHands`, it shows how each score came about. */
export const mauMauLook = look as unknown as Look<MauMauTypes, Phrase> &
  Look<MauMauMatchTypes, Phrase>;
