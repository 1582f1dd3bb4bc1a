// What a seat knows of each card on the table, as its view's memory has it.
import type { CardLike, Seat } from '../../../../index.js';
import { isOthersHand, sees } from '../../../../kit/definition/zone-map.js';
import { memoryOf } from '../../../../kit/play/view.js';
import { numbersIn } from '../../../../kit/secrets/card-set.js';
import { anyOf, type Slot } from '../../../../kit/secrets/slots.js';
import type { State } from '../../../../kit/state/state.js';

export interface KnownCard {
  /** What it really is. */
  code: string;
  how: 'sees' | 'remembers' | 'guesses';
  couldBe: string[];
}

export interface KnownZone {
  label: string;
  cards: KnownCard[];
}

export function knowledgeOf(state: State, seat: Seat): KnownZone[] {
  const { zoneMap, pack } = state.setting;
  const memory = memoryOf(state, seat);
  const codeOf = (number: number): string => (pack.cards[number] as CardLike).code;
  return zoneMap.infos.slice(0, -1).map((info) => {
    const slots = memory.slots[info.id] ?? [];
    const unknown = slots.filter(({ known }) => known === null);
    const remembered = slots.filter(({ known }) => known !== null);
    // In another's hand the order means nothing, so a card is known if the seat remembers that it is somewhere there.
    function slotsFor(code: string, index: number): Slot[] {
      if (!isOthersHand(seat, info)) return slots.slice(index, index + 1);
      const at = remembered.findIndex(({ known }) => codeOf(known as number) === code);
      return at < 0 ? unknown : remembered.splice(at, 1);
    }
    const cards = (state.zones[info.id]?.items ?? []).map(({ code }, index): KnownCard => {
      const own = slotsFor(code, index);
      const couldBe = [...new Set(numbersIn(anyOf(own)).map(codeOf))];
      if (sees(seat, info) || own[0]?.isFaceUp) return { code, how: 'sees', couldBe: [code] };
      return { code, how: couldBe.length === 1 ? 'remembers' : 'guesses', couldBe };
    });
    return { label: info.label, cards };
  });
}
