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
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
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

/**
 * Redraws, and keeps the focus on the table if it was there. If its element has gone, it moves to the next thing to
 * do, or waits on the prompt until there is one.
 */
export function keepingFocus(root: ShadowRoot, redraw: () => void): void {
  const focused = root.activeElement as HTMLElement | null;
  redraw();
  if (!focused) return;
  const isKept =
    focused.isConnected && !focused.matches('.status') && focused.offsetParent !== null;
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const next = isKept
    ? focused
    : (find('.amount input') ??
      find('.dock .primary') ??
      find('.own .offered') ??
      find('.offered') ??
      find('.dock .move') ??
      find('.status'));
  if (next !== root.activeElement) next?.focus({ preventScroll: true });
}
