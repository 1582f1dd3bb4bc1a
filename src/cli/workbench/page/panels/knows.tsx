import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../index.js';
import type { Shown } from '../state/bench.js';
import { knowledgeOf, type KnownCard } from '../inspect/knowledge.js';
import { stateOf } from '../inspect/state.js';
import { seatName } from '../state/line.js';
import { Chips, cardClass, cardText } from '../parts.js';

function sentenceOf({ code, how, couldBe }: KnownCard, seat: Seat): string {
  if (how === 'guesses')
    return `This is the ${cardText(code)}. For ${seatName(seat).toLowerCase()} it could be any of these ${couldBe.length}:`;
  return `${seatName(seat)} ${how === 'sees' ? 'sees' : 'cannot see it, but knows'} that this is the ${cardText(code)}.`;
}

export function Knows({ shown: { loaded, moment }, seat }: { shown: Shown; seat: Seat }): VNode {
  const [picked, setPicked] = useState<[label: string, index: number]>();
  const state = stateOf(loaded.rules, moment.game);
  if (!state) return <pre>{JSON.stringify(moment.game.view(seat), null, 1)}</pre>;
  return (
    <>
      <p class="soft">
        Every card as it really is. The seat sees the white ones, and knows the yellow ones. Pick a
        dark one to see what it could be.
      </p>
      {knowledgeOf(state, seat).flatMap(({ label, cards }) => {
        const chosen = picked?.[0] === label ? cards[picked[1]] : undefined;
        return cards.length === 0 ? (
          []
        ) : (
          <section data-zone={label}>
            <h2>{label}</h2>
            <div class="chips">
              {cards.map((card, index) => (
                <button
                  class={`${cardClass(card.code)} ${card.how}`}
                  aria-pressed={card === chosen}
                  onClick={() => setPicked([label, index])}
                >
                  {cardText(card.code)}
                </button>
              ))}
            </div>
            {chosen && (
              <div class="obstacle" role="status">
                <p>{sentenceOf(chosen, seat)}</p>
                {chosen.how === 'guesses' && <Chips codes={chosen.couldBe} />}
              </div>
            )}
          </section>
        );
      })}
    </>
  );
}
