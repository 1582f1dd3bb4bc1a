import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faceOf } from '../../ui/faces/face.js';
import { loadCourts, loadedCourts } from '../../ui/faces/load-courts.js';
import { hasPicture } from '../../ui/faces/standard-face.js';
import { preferences } from '../../ui/preferences.js';
import type { OfferedGame } from '../games/offered-game.js';
import { HEIGHT, WIDTH, stillLifeOf, type PicturedCard } from './still-life.js';

/** The hues of the felt. There are seven, so that neighbours differ in rows of any length up to six. */
const HUES = [152, 212, 350, 184, 268, 24, 228];

/** A narrower card gets the face that has larger indices. */
const SMALL = 20;

const arranged = /* @__PURE__ */ new WeakMap<OfferedGame, PicturedCard[]>();

function elementOf({ card, face, x, y, width, degrees = 0 }: PicturedCard): HTMLElement {
  const element = document.createElement('span');
  const [left, top] = [(100 * x) / WIDTH, (100 * y) / HEIGHT];
  element.style.cssText = `left:${left}%;top:${top}%;width:${width}%;rotate:${degrees}deg`;
  if (!card) return element;
  const { pack, back } = preferences();
  element.dataset.card = card.code;
  element.append(faceOf(card, { isSmall: width < SMALL, face, pack, back }));
  return element;
}

/** `place` is the game's among the others. */
export function Picture({ game, place }: { game: OfferedGame; place: number }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const cards = arranged.get(game) ?? stillLifeOf(game);
    arranged.set(game, cards);
    const draw = (): void => element.current?.replaceChildren(...cards.map(elementOf));
    draw();
    if (!loadedCourts() && cards.some(({ card }) => card && hasPicture(card)))
      void loadCourts().then(draw);
  }, [game]);
  const style = { '--hue': HUES[place % HUES.length] };
  return <span ref={element} class="picture" aria-hidden="true" style={style} />;
}
