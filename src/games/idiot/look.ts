import { HIDDEN, Pile, type Rules, type Seat } from '../../index.js';
import { lying, searchForHint } from '../../look/parts.js';
import type { CardLayout, Layout, Look, ZoneLayout } from '../../look/types.js';
import { phrasebookOf } from '../../words/make-words.js';
import { callouts } from './callouts.js';
import type { IdiotJokersMove, IdiotJokersTypes, IdiotJokersView } from './joker-types.js';
import {
  choiceFor,
  clickOnCard,
  clickOnFaceDown,
  clickOnPile,
  clickOnStock,
  heldCards,
  inOrder,
  isArranging,
  pickedCards,
  playOf,
  type Held,
  type IdiotScene,
  type IdiotWords,
} from './picking.js';
import { cardToBeat, rolesFor } from './play/fit.js';
import { cardOf, type Code } from './play/pack.js';
import { idiot, idiotWithJokers } from './rules.js';
import type { IdiotTypes } from './types.js';
import { allCards } from './words/cards.js';
import { TEXTS } from './words/texts.js';
import { idiotWords, type Phrase } from './words/words.js';

/** How many of the pile's top cards a table shows. */
const PILE_IN_SIGHT = 4;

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
        click: clickOnCard(held, scene, words),
      }));
  const isOwn = seat === scene.seat;
  const isBlind = isOwn && cards.faceUp.length === 0;
  const faceDown = cards.faceDown.map((code, index) =>
    isBlind ? { code, click: clickOnFaceDown(index, scene) } : { code },
  );
  const othersHand = [
    ...lying(cards.hand.slice(cards.known.length)),
    ...inOrder(cards.known).map((code) => ({ code, remembered: true })),
  ];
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
      cards: isOwn ? own('hand') : othersHand,
    },
  ];
}

function choicesOf(
  scene: IdiotScene,
  words: IdiotWords,
): Pick<Layout<IdiotJokersMove>, 'prompt' | 'buttons'> {
  const { legalMoves, seat, turn } = scene;
  const { phrases } = words;
  const all = heldCards(scene);
  const cards = pickedCards(scene);
  const buttonFor = (
    play: IdiotJokersMove,
    label = words.move(play, scene),
  ): NonNullable<Layout<IdiotJokersMove>['buttons']>[number] => ({
    label,
    click: { play },
    primary: play.type === 'play' || play.type === 'arrange',
  });

  if (isArranging(scene)) {
    const chosen = cards.length > 0 ? cards : all.filter(({ zone }) => zone === 'faceUp');
    const faceUp = chosen.map(({ code }) => code);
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
  // A card that is only being dragged, with no other of its rank to add, leaves the buttons as they are.
  const choice = cards[0] && choiceFor(cards[0], scene);
  const isChoosing = choice && choice.counts.length > 0 && choice.choosable.length > 1;
  if (isChoosing && choice.choosable.some(({ id }) => id === cards[0]?.id))
    return { prompt: phrases.howMany, buttons: [buttonFor(playOf(cards))] };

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

/** Whoever is left with cards at the end. A stalemate leaves several, and has no idiot. */
const idiotOf = ({ result }: IdiotScene): Seat | undefined =>
  result?.reason === 'finished' ? result.ranking.at(-1)?.[0] : undefined;

function draw(scene: IdiotScene, words: IdiotWords): Layout<IdiotJokersMove> {
  const { view, result } = scene;
  const { phrases } = words;
  const book = phrasebookOf(words);
  const loser = idiotOf(scene);
  return {
    seats: view.seats.map((cards, seat) => ({
      zones: zonesOf(seat, cards, scene, words),
      mustMove: seat === view.turn || view.arranging.includes(seat),
      out: view.out.includes(seat),
      ...(seat === loser && { notes: [book.name(TEXTS.table.idiot)] }),
    })),
    middle: [
      [
        {
          place: { zone: 'stock' },
          label: phrases.stock,
          shape: 'stack',
          cards: lying(view.stock),
          click: clickOnStock(scene),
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
          click: clickOnPile(scene, words),
        },
      ],
    ],
    signs: [...Object.values(view.options.effects), view.options.joker].includes('reverse')
      ? view.direction < 0
        ? [phrases.reversed]
        : []
      : undefined,
    ...choicesOf(scene, words),
    ...(result && {
      ending: book.say(
        loser === undefined
          ? TEXTS.story.stalemate
          : [TEXTS.table.ending, { who: { seat: loser } }],
        scene,
      ),
    }),
  };
}

const look: Look<IdiotJokersTypes, Phrase> = {
  words: idiotWords,
  games: [idiot as Rules<IdiotJokersTypes>, idiotWithJokers],
  draw,
  callouts,
  // The modules search by the same hooks, which take the pack from the view's options.
  hint: (input, signal) => searchForHint(idiotWithJokers, input, signal),
};

/** The table of Idiot, with jokers or without. */
export const idiotLook = look as Look<IdiotTypes, Phrase> & Look<IdiotJokersTypes, Phrase>;
