import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../../index.js';
import type { SourceLine } from '../../messages.js';
import type { Shown } from '../state/bench.js';
import { stateOf } from '../inspect/state.js';
import { offersTo, placesOfSteps } from '../inspect/why-not.js';
import { Source, textOf } from '../parts.js';

const MOST_SHOWN = 24;

const Some = ({ texts, hasMore = false }: { texts: string[]; hasMore?: boolean }): VNode => (
  <p class="some">
    {texts.slice(0, MOST_SHOWN).map((text) => (
      <span>{text}</span>
    ))}
    {(hasMore || texts.length > MOST_SHOWN) && ' and more'}
  </p>
);

export function WhyNot({ shown: { loaded, moment }, seat }: { shown: Shown; seat: Seat }): VNode {
  const state = stateOf(loaded.rules, moment.game);
  const definition = state?.setting.definition;
  const [places, setPlaces] = useState<Map<string, (SourceLine | undefined)[]>>();
  useEffect(
    () => void (definition && placesOfSteps(definition).then(setPlaces, console.error)),
    [definition],
  );
  if (!state)
    return (
      <>
        <p>Only a kit game's moves have steps to look into. These are on offer:</p>
        <Some texts={moment.game.legalMoves(seat).map(textOf)} />
      </>
    );
  return (
    <>
      {offersTo(state, seat).map(({ type, moves, hasMore, obstacles }) => (
        <section class={moves.length > 0 ? 'offer on' : 'offer off'} data-move={type}>
          <h2>
            {type} <span>{moves.length > 0 ? 'on offer' : 'ruled out'}</span>
          </h2>
          <Some
            texts={moves.map(({ type: _, ...choices }) => textOf(choices)).filter(Boolean)}
            hasMore={hasMore}
          />
          {obstacles.map(({ step, why, picks }) => (
            <div class="obstacle">
              <p>{why}</p>
              <Some texts={picks.map((values) => values.map(textOf).join(', '))} />
              <Source place={step === undefined ? undefined : places?.get(type)?.[step]} />
            </div>
          ))}
        </section>
      ))}
    </>
  );
}
