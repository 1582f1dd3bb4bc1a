import { createRandom } from '../../../index.js';

const PIECES = 70;
const COLOURS = ['#ffd257', '#ff7a5c', '#6fe0ff', '#fffdf8', '#b58cff'];

/** Celebrates a win, in the layer over the table. */
export function throwConfetti(layer: HTMLElement): void {
  const random = createRandom('confetti');
  const { clientWidth: width, clientHeight: height } = layer;
  for (let count = 0; count < PIECES; count++) {
    const piece = layer.appendChild(document.createElement('i'));
    piece.className = 'confetti';
    piece.style.background = random.pick(COLOURS);
    const x = random.int(width || 1);
    const fall = [
      `translate(${x}px, -20px) rotate3d(1, 1, 1, 0deg)`,
      `translate(${x + random.int(160) - 80}px, ${height + 20}px) rotate3d(1, 1, 1, ${600 + random.int(900)}deg)`,
    ];
    const timing = { duration: 1700 + random.int(1300), delay: random.int(900), easing: 'ease-in' };
    piece.animate({ transform: fall }, timing).onfinish = () => piece.remove();
  }
}
