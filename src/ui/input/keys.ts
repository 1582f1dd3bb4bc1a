// The keyboard's place on the table.

const DIRECTIONS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the focus to the nearest button that lies in an arrow's direction. At an edge it stays. */
export function followArrow(root: ShadowRoot, event: KeyboardEvent): void {
  const from = root.activeElement;
  const direction = DIRECTIONS[event.key];
  const isPlain = !event.shiftKey && !event.altKey && !event.ctrlKey && !event.metaKey;
  if (!direction || !isPlain || !from?.matches('.felt button, .dock button, .status')) return;
  event.preventDefault();

  const [right, down] = direction;
  const [fromX, fromY] = centreOf(from);
  let best: HTMLElement | undefined;
  let bestDistance = Infinity;
  for (const button of root.querySelectorAll<HTMLElement>('.felt button, .dock button')) {
    const [x, y] = centreOf(button);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    // Left and right keep to their row. Up and down may have to cross the table.
    if (ahead < 2 || (right !== 0 && aside > from.clientHeight / 2)) continue;
    if (ahead + 2 * aside < bestDistance) [best, bestDistance] = [button, ahead + 2 * aside];
  }
  best?.focus({ preventScroll: true });
}

/** The focused controls that led to a move when they were last drawn. */
const wereOfUse = /* @__PURE__ */ new WeakSet<Element>();

/**
 * Redraws, and keeps the focus on the table if it was there. If its element has gone, or is no longer of use, it moves to
 * the next thing to do, or waits on the prompt until there is one.
 */
export function keepingFocus(root: ShadowRoot, redraw: () => void): void {
  const focused = root.activeElement as HTMLElement | null;
  const isOfUse = (): boolean => focused?.matches('.offered, .selected') === true;
  if (focused && isOfUse()) wereOfUse.add(focused);
  redraw();
  if (!focused) return;
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const choice =
    find('.amount input') ??
    find('.dock .primary') ??
    find('.own .offered') ??
    find('.offered') ??
    find('.dock .move:not(.aside)');
  const isThere =
    focused.isConnected && !focused.matches('.status') && focused.offsetParent !== null;
  const isSpent = choice !== null && wereOfUse.has(focused) && !isOfUse();
  if (isSpent) wereOfUse.delete(focused);
  const next = isThere && !isSpent ? focused : (choice ?? find('.status'));
  if (next !== root.activeElement) next?.focus({ preventScroll: true });
}
