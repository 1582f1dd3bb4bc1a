import { HIDDEN, Pile, atSeat, byRank, type Rules, type Seat, type Words } from '../../index.js';
import { lying, searchForHint, sorted, toggled } from '../../look/parts.js';
import type { CardLayout, Click, Layout, Look, Scene, ZoneLayout } from '../../look/types.js';
import { phrasebookOf } from '../../words/make-words.js';
import type { IdiotJokersMove, IdiotJokersTypes, IdiotJokersView } from './joker-types.js';
import { cardToBeat, rolesFor } from './play/fit.js';
import { cardOf, type Code } from './play/pack.js';
import { idiot, idiotWithJokers } from './rules.js';
import type { IdiotTypes } from './types.js';
import { allCards } from './words/cards.js';
import { idiotWords, type Phrase } from './words/words.js';

type IdiotScene = Scene<IdiotJokersTypes>;
type IdiotWords = Words<IdiotJokersTypes, Phrase>;

/** One of the player's visible cards. With two packs a code is not enough to tell them apart. */
interface Held {
  id: string;
  zone: 'hand' | 'faceUp';
  code: Code;
}

/** How many of the pile's top cards a table shows. */
const PILE_IN_SIGHT = 4;

/** The backs, and then the faces in the order of listed moves, with jokers last. */
const inOrder = <Shown extends string>(codes: readonly Shown[]): Shown[] =>
  sorted(codes, (a, b) => byRank(cardOf(a.code as Code), cardOf(b.code as Code)));

/** Where jokers and transparent cards would bury the card to beat, it is pulled up to be the lowest in sight. */
function shownPile({ pile, options }: IdiotJokersView): Code[] {
  if (!options.joker) return pile;
  const toBeat = cardToBeat(rolesFor(options), new Pile(pile.map(cardOf)));
  const place = toBeat ? pile.lastIndexOf(toBeat.code) : pile.length;
  const lowestInSight = pile.length - PILE_IN_SIGHT;
  if (place >= lowestInSight) return pile;
  const shown = [...pile];
  shown.splice(lowestInSight, 0, ...shown.splice(place, 1));
  return shown;
}

function heldCards({ view, seat }: IdiotScene): Held[] {
  if (seat === null) return [];
  return (['hand', 'faceUp'] as const).flatMap((zone) =>
    inOrder(atSeat(view.seats, seat)[zone] as Code[]).map((code, index) => ({
      id: `${zone} ${index}`,
      zone,
      code,
    })),
  );
}

const isArranging = ({ legalMoves }: IdiotScene): boolean => legalMoves[0]?.type === 'arrange';
const rankOf = (code: Code): string => cardOf(code).rank;

function clickOn(
  held: Held,
  all: Held[],
  scene: IdiotScene,
  { phrases }: IdiotWords,
): Click<IdiotJokersMove> {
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
  cards: IdiotJokersView['seats'][number],
  scene: IdiotScene,
  words: IdiotWords,
): ZoneLayout<IdiotJokersMove>[] {
  const { phrases } = words;
  const all = heldCards(scene);
  const own = (zone: Held['zone']): CardLayout<IdiotJokersMove>[] =>
    all
      .filter((held) => held.zone === zone)
      .map((held) => ({
        code: held.code,
        selected: scene.picked.includes(held.id),
        click: clickOn(held, all, scene, words),
      }));
  const isOwn = seat === scene.seat;
  const isBlind = isOwn && cards.faceUp.length === 0;
  const faceDown = cards.faceDown.map((code, index): CardLayout<IdiotJokersMove> => {
    const offered = scene.legalMoves[0]?.type === 'flip';
    return isBlind ? { code, click: { play: { type: 'flip', index }, offered } } : { code };
  });
  const othersHand = inOrder([...cards.hand.slice(cards.known.length), ...cards.known]);
  const onTable = { shape: 'row', width: 3.12 } as const;
  return [
    { place: { zone: 'faceDown', seat }, label: phrases.faceDown, ...onTable, cards: faceDown },
    {
      place: { zone: 'faceUp', seat },
      label: phrases.faceUp,
      ...onTable,
      overlays: true,
      cards: isOwn ? own('faceUp') : lying(inOrder(cards.faceUp)),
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
): Pick<Layout<IdiotJokersMove>, 'prompt' | 'buttons'> {
  const { legalMoves, picked, seat, turn } = scene;
  const { phrases } = words;
  const all = heldCards(scene);
  const codesOf = (test: (held: Held) => boolean): Code[] =>
    all.filter(test).map(({ code }) => code);
  const cards = codesOf(({ id }) => picked.includes(id));
  const buttonFor = (
    play: IdiotJokersMove,
    label = words.move(play, scene),
  ): NonNullable<Layout<IdiotJokersMove>['buttons']>[number] => ({
    label,
    click: { play },
    primary: play.type === 'play' || play.type === 'arrange',
  });

  if (isArranging(scene)) {
    const faceUp = cards.length > 0 ? cards : codesOf(({ zone }) => zone === 'faceUp');
    const move = { type: 'arrange', faceUp } as unknown as IdiotJokersMove;
    const label =
      cards.length > 0
        ? undefined
        : phrasebookOf(words).fill(phrases.keep, { cards: allCards(faceUp) });
    return {
      prompt: phrases.arrange,
      buttons: faceUp.length === 3 ? [buttonFor(move, label)] : [],
    };
  }
  if (cards.length > 0)
    return { prompt: phrases.howMany, buttons: [buttonFor({ type: 'play', cards })] };

  const prompts: Partial<Record<IdiotJokersMove['type'], string>> = {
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

function draw(scene: IdiotScene, words: IdiotWords): Layout<IdiotJokersMove> {
  const { view, legalMoves } = scene;
  const { phrases } = words;
  const isLegal = (type: string): boolean => legalMoves.some((move) => move.type === type);
  const takesChance =
    view.options.chance === 'on-pick-up' && view.stock.length > 0 && !isLegal('play');
  const stockMove: IdiotJokersMove = { type: takesChance ? 'pickUp' : 'chance' };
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
          cards: lying(shownPile(view)),
        },
      ],
    ],
    signs: [...Object.values(view.options.effects), view.options.joker].includes('reverse')
      ? view.direction < 0
        ? [phrases.reversed]
        : []
      : undefined,
    ...choicesOf(scene, words),
  };
}

const look: Look<IdiotJokersTypes, Phrase> = {
  words: idiotWords,
  games: [idiot as Rules<IdiotJokersTypes>, idiotWithJokers],
  draw,
  // The modules search by the same hooks, which take the pack from the view's options.
  hint: (input, signal) => searchForHint(idiotWithJokers, input, signal),
};

/** The table of Idiot, with jokers or without. */
export const idiotLook = look as Look<IdiotTypes, Phrase> & Look<IdiotJokersTypes, Phrase>;
