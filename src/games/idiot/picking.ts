// What a tap or a drag does with a player's visible cards, and with the pile and the stock.
import { atSeat, byRank, type Words } from '../../index.js';
import { sorted, toggled } from '../../look/parts.js';
import type { Click, Scene } from '../../look/types.js';
import type { IdiotJokersMove, IdiotJokersTypes } from './joker-types.js';
import { cardOf, type Code } from './play/pack.js';
import type { Phrase } from './words/words.js';

export type IdiotScene = Scene<IdiotJokersTypes>;
export type IdiotWords = Words<IdiotJokersTypes, Phrase>;
type IdiotClick = Click<IdiotJokersMove>;

/** One of the player's visible cards. With two packs a code is not enough to tell them apart. */
export interface Held {
  id: string;
  zone: 'hand' | 'faceUp';
  code: Code;
}

/** The backs, and then the faces in the order of listed moves, with jokers last. */
export const inOrder = <Shown extends string>(codes: readonly Shown[]): Shown[] =>
  sorted(codes, (a, b) => byRank(cardOf(a.code as Code), cardOf(b.code as Code)));

/** The hand comes first, so the first card is of the zone that is played from. */
export function heldCards({ view, seat }: IdiotScene): Held[] {
  if (seat === null) return [];
  return (['hand', 'faceUp'] as const).flatMap((zone) =>
    inOrder(atSeat(view.seats, seat)[zone] as Code[]).map((code, index) => ({
      id: `${zone} ${index}`,
      zone,
      code,
    })),
  );
}

export const pickedCards = (scene: IdiotScene): Held[] =>
  heldCards(scene).filter(({ id }) => scene.picked.includes(id));

export const isArranging = ({ legalMoves }: IdiotScene): boolean =>
  legalMoves[0]?.type === 'arrange';

export const playOf = (cards: readonly Held[]): IdiotJokersMove => ({
  type: 'play',
  cards: cards.map(({ code }) => code),
});

const rankOf = (code: Code): string => cardOf(code).rank;
const idsOf = (cards: readonly Held[]): string[] => cards.map(({ id }) => id);

/** How a card's rank may be played. */
export interface RankChoice {
  /** How many of it may be played at once. It is empty if the rank does not fit. */
  counts: number[];
  /** The cards of that rank in the zone that is played from. */
  open: Held[];
  /** Those, and any face-up cards that may go along with them. */
  choosable: Held[];
}

export function choiceFor({ code }: Held, scene: IdiotScene): RankChoice {
  const all = heldCards(scene);
  // One play is listed for each count, so a card can be played if a listed card is of its rank.
  const counts = scene.legalMoves.flatMap((move) =>
    move.type === 'play' && rankOf(move.cards[0] as Code) === rankOf(code) ? move.cards.length : [],
  );
  const ofRank = all.filter((other) => rankOf(other.code) === rankOf(code));
  const open = ofRank.filter(({ zone }) => zone === all[0]?.zone);
  return { counts, open, choosable: counts.some((count) => count > open.length) ? ofRank : open };
}

/** Face-up cards can only go along with the whole hand. */
function isInPlayingOrder(ids: readonly string[], { open, choosable }: RankChoice): boolean {
  const isAmong = (cards: readonly Held[], id: string): boolean => idsOf(cards).includes(id);
  if (ids.every((id) => isAmong(open, id))) return true;
  return ids.every((id) => isAmong(choosable, id)) && open.every(({ id }) => ids.includes(id));
}

export function clickOnCard(held: Held, scene: IdiotScene, { phrases }: IdiotWords): IdiotClick {
  const { picked } = scene;
  if (isArranging(scene)) return { pick: toggled(picked, held.id).slice(-3), offered: true };

  const choice = choiceFor(held, scene);
  const { counts, open, choosable } = choice;
  // A move names cards by code, so a click on a face-up card must not be sent: it could play its twin from the hand.
  if (!isInPlayingOrder([...idsOf(open), held.id], choice))
    return { say: phrases.handFirst, drag: [held.id] };
  if (counts.length === 0 || choosable.length === 1)
    return { play: playOf([held]), offered: counts.length > 0, drag: [held.id] };

  const pickOf = (wanted: readonly string[]): string[] => {
    const takesHandAlong = wanted.includes(held.id) && !idsOf(open).includes(held.id);
    return idsOf(choosable).filter(
      (id) => wanted.includes(id) || (takesHandAlong && idsOf(open).includes(id)),
    );
  };
  const lifted = pickOf([...picked, held.id]);
  return {
    pick: pickOf(toggled(picked, held.id)),
    // Out of turn it may take them all to complete four, and there is no time to pick them one by one.
    drag: counts.includes(lifted.length) ? lifted : idsOf(choosable),
    offered: true,
  };
}

/** Face-down cards are played blind, once no other is left. */
export const clickOnFaceDown = (index: number, { legalMoves }: IdiotScene): IdiotClick => ({
  play: { type: 'flip', index },
  offered: legalMoves[0]?.type === 'flip',
  drag: ['faceDown', `${index}`],
});

/** The pile takes the picked cards. With none picked, it is picked up. */
export function clickOnPile(scene: IdiotScene, { phrases }: IdiotWords): IdiotClick | undefined {
  const { legalMoves, picked, seat } = scene;
  if (seat === null || isArranging(scene)) return undefined;
  if (picked[0] === 'faceDown') {
    const { play, offered } = clickOnFaceDown(Number(picked[1]), scene);
    return { play, offered };
  }
  const cards = pickedCards(scene);
  if (cards[0]) {
    const choice = choiceFor(cards[0], scene);
    if (!isInPlayingOrder(idsOf(cards), choice)) return { say: phrases.handFirst };
    return { play: playOf(cards), offered: choice.counts.includes(cards.length) };
  }
  // Where there are several face-up cards to take along, the rules ask for one, and the buttons offer them.
  const [pickUp, another] = legalMoves.filter(({ type }) => type === 'pickUp');
  return pickUp && !another ? { play: pickUp, offered: true } : { play: { type: 'pickUp' } };
}

export function clickOnStock(scene: IdiotScene): IdiotClick | undefined {
  const { view, legalMoves, picked, seat } = scene;
  if (seat === null) return undefined;
  // A card that is dropped on the stock must not take a chance.
  if (picked.length > 0) return { pick: [] };
  const isLegal = (type: string): boolean => legalMoves.some((move) => move.type === type);
  const takesChance =
    view.options.chance === 'on-pick-up' && view.stock.length > 0 && !isLegal('play');
  const type = takesChance ? 'pickUp' : 'chance';
  return { play: { type }, offered: isLegal(type) };
}
