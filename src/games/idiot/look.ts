import {
  Card,
  HIDDEN,
  atSeat,
  type CardCode,
  type Seat,
  type ShownCard,
  type Words,
} from '../../index.js';
import { lying, searchForHint, sorted, toggled } from '../../look/parts.js';
import type { CardLayout, Click, Layout, Look, Scene, ZoneLayout } from '../../look/types.js';
import { phrasebookOf } from '../../words/make-words.js';
import { idiot } from './rules.js';
import type { IdiotMove, IdiotSeat, IdiotTypes } from './types.js';
import { idiotWords } from './words/words.js';

type IdiotScene = Scene<IdiotTypes>;
type Phrase = keyof (typeof idiotWords)['phrases'];
type IdiotWords = Words<IdiotTypes, Phrase>;

/** One of the player's visible cards. With two packs a code is not enough to tell them apart. */
interface Held {
  id: string;
  zone: 'hand' | 'faceUp';
  code: CardCode;
}

function heldCards({ view, seat }: IdiotScene): Held[] {
  if (seat === null) return [];
  return (['hand', 'faceUp'] as const).flatMap((zone) =>
    sorted(atSeat(view.seats, seat)[zone] as CardCode[]).map((code, index) => ({
      id: `${zone} ${index}`,
      zone,
      code,
    })),
  );
}

const isArranging = ({ legalMoves }: IdiotScene): boolean => legalMoves[0]?.type === 'arrange';
const rankOf = (code: CardCode): string => Card.of(code).rank;

function clickOn(
  held: Held,
  all: Held[],
  scene: IdiotScene,
  { phrases }: IdiotWords,
): Click<IdiotMove> {
  const { legalMoves, picked } = scene;
  if (isArranging(scene)) return { pick: toggled(picked, held.id).slice(-3), offered: true };

  // One play is listed for each count, so a card can be played if a listed card is of its rank.
  const plays = legalMoves
    .flatMap((move) => (move.type === 'play' ? [move.cards] : []))
    .filter(([first]) => first && rankOf(first) === rankOf(held.code));
  const ofRank = all.filter(({ code }) => rankOf(code) === rankOf(held.code));
  const inOpenZone = ofRank.filter(({ zone }) => zone === all[0]?.zone);
  const takesFaceUp = plays.some((cards) => cards.length > inOpenZone.length);
  const choosable = takesFaceUp ? ofRank : inOpenZone;
  // A move names cards by code, so a click on a face-up card must not be sent: it could play its twin from the hand.
  if (!choosable.includes(held)) return { say: phrases.handFirst };
  if (plays.length === 0 || choosable.length === 1)
    return { play: { type: 'play', cards: [held.code] }, offered: plays.length > 0 };

  const wanted = toggled(picked, held.id);
  // Face-up cards can only go along with the whole hand.
  const along = held.zone !== all[0]?.zone && wanted.includes(held.id) ? inOpenZone : [];
  const pick = choosable.filter((other) => wanted.includes(other.id) || along.includes(other));
  return { pick: pick.map(({ id }) => id), offered: true };
}

function zonesOf(
  seat: Seat,
  cards: IdiotSeat<ShownCard>,
  scene: IdiotScene,
  words: IdiotWords,
): ZoneLayout<IdiotMove>[] {
  const { phrases } = words;
  const all = heldCards(scene);
  const own = (zone: Held['zone']): CardLayout<IdiotMove>[] =>
    all
      .filter((held) => held.zone === zone)
      .map((held) => ({
        code: held.code,
        selected: scene.picked.includes(held.id),
        click: clickOn(held, all, scene, words),
      }));
  const isOwn = seat === scene.seat;
  const isBlind = isOwn && cards.faceUp.length === 0;
  const faceDown = cards.faceDown.map((code, index): CardLayout<IdiotMove> => {
    const offered = scene.legalMoves[0]?.type === 'flip';
    return isBlind ? { code, click: { play: { type: 'flip', index }, offered } } : { code };
  });
  const othersHand = sorted([...cards.hand.slice(cards.known.length), ...cards.known]);
  const onTable = { shape: 'row', width: 3.12 } as const;
  return [
    { place: { zone: 'faceDown', seat }, label: phrases.faceDown, ...onTable, cards: faceDown },
    {
      place: { zone: 'faceUp', seat },
      label: phrases.faceUp,
      ...onTable,
      overlays: true,
      cards: isOwn ? own('faceUp') : lying(sorted(cards.faceUp)),
    },
    {
      place: { zone: 'hand', seat },
      label: phrases.hand,
      shape: 'hand',
      cards: isOwn ? own('hand') : lying(othersHand),
    },
  ];
}

function choicesOf(
  scene: IdiotScene,
  words: IdiotWords,
): Pick<Layout<IdiotMove>, 'prompt' | 'buttons'> {
  const { legalMoves, picked, seat, turn } = scene;
  const { phrases } = words;
  const all = heldCards(scene);
  const codesOf = (test: (held: Held) => boolean): CardCode[] =>
    all.filter(test).map(({ code }) => code);
  const cards = codesOf(({ id }) => picked.includes(id));
  const buttonFor = (
    play: IdiotMove,
    label = words.move(play, scene),
  ): NonNullable<Layout<IdiotMove>['buttons']>[number] => ({
    label,
    click: { play },
    primary: play.type === 'play' || play.type === 'arrange',
  });

  if (isArranging(scene)) {
    const faceUp = cards.length > 0 ? cards : codesOf(({ zone }) => zone === 'faceUp');
    const move = { type: 'arrange', faceUp } as unknown as IdiotMove;
    const label =
      cards.length > 0
        ? undefined
        : phrasebookOf(words).fill(phrases.keep, { cards: { cards: faceUp } });
    return {
      prompt: phrases.arrange,
      buttons: faceUp.length === 3 ? [buttonFor(move, label)] : [],
    };
  }
  if (cards.length > 0)
    return { prompt: phrases.howMany, buttons: [buttonFor({ type: 'play', cards })] };

  const prompts: Partial<Record<IdiotMove['type'], string>> = {
    play:
      seat !== turn
        ? phrases.completeFour
        : all[0]?.zone === 'hand'
          ? phrases.play
          : phrases.playFaceUp,
    flip: phrases.flip,
  };
  const others = legalMoves.filter(({ type }) => type === 'chance' || type === 'pickUp');
  return {
    prompt: prompts[legalMoves[0]?.type ?? 'play'] ?? phrases.stuck,
    buttons: others.map((move) => buttonFor(move)),
  };
}

function draw(scene: IdiotScene, words: IdiotWords): Layout<IdiotMove> {
  const { view, legalMoves } = scene;
  const { phrases } = words;
  const isLegal = (type: string): boolean => legalMoves.some((move) => move.type === type);
  const takesChance =
    view.options.chance === 'on-pick-up' && view.stock.length > 0 && !isLegal('play');
  const stockMove: IdiotMove = { type: takesChance ? 'pickUp' : 'chance' };
  return {
    seats: view.seats.map((cards, seat) => ({
      zones: zonesOf(seat, cards, scene, words),
      mustMove: seat === view.turn || view.arranging.includes(seat),
      out: view.out.includes(seat),
    })),
    middle: [
      [
        {
          place: { zone: 'stock' },
          label: phrases.stock,
          shape: 'stack',
          cards: lying(view.stock),
          click:
            scene.seat === null ? undefined : { play: stockMove, offered: isLegal(stockMove.type) },
        },
        {
          place: { zone: 'burned' },
          label: phrases.burned,
          shape: 'stack',
          cards: lying(view.burned.map(() => HIDDEN)),
        },
        {
          place: { zone: 'pile' },
          label: phrases.pile,
          shape: 'stack',
          width: 2.03,
          cards: lying(view.pile),
        },
      ],
    ],
    signs: Object.values(view.options.effects).includes('reverse')
      ? view.direction < 0
        ? [phrases.reversed]
        : []
      : undefined,
    ...choicesOf(scene, words),
  };
}

/** The table of Idiot. */
export const idiotLook: Look<IdiotTypes, Phrase> = {
  words: idiotWords,
  games: [idiot],
  draw,
  hint: (input, signal) => searchForHint(idiot, input, signal),
};
