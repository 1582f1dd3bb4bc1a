import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faceOf } from '../../ui/faces/face.js';
import type { OfferedGame } from '../games/offered-game.js';
import { HEIGHT, WIDTH, stillLifeOf, type PicturedCard } from './still-life.js';

/** The hues of the felt. There are five, so that neighbours differ in rows of most lengths. */
const HUES = [152, 212, 350, 184, 268];

/** A narrower card gets the face that has larger indices. */
const SMALL = 20;

const arranged = /* @__PURE__ */ new WeakMap<OfferedGame, PicturedCard[]>();

function elementOf({ card, face, x, y, width, degrees = 0 }: PicturedCard): HTMLElement {
  const element = document.createElement('span');
  const [left, top] = [(100 * x) / WIDTH, (100 * y) / HEIGHT];
  element.style.cssText = `left:${left}%;top:${top}%;width:${width}%;rotate:${degrees}deg`;
  if (!card) return element;
  element.dataset.card = card.code;
  element.append(faceOf(card, width < SMALL, face));
  return element;
}

/** `place` is the game's among the others. */
export function Picture({ game, place }: { game: OfferedGame; place: number }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const cards = arranged.get(game) ?? stillLifeOf(game);
    arranged.set(game, cards);
    element.current?.replaceChildren(...cards.map(elementOf));
  }, [game]);
  const style = { '--hue': HUES[place % HUES.length] };
  return <span ref={element} class="picture" aria-hidden="true" style={style} />;
}
