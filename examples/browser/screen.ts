// Puts a drawing and words on the page.
import { parseCard } from 'cardtable';
import { byId, html } from './dom.js';
import type { Drawing } from './pieces.js';

const CARD_LABEL = /((?:10|[2-9JQKA])[♣♦♥♠])/;

/** Text with its cards set off, in their colours. */
const withCards = (text: string): (HTMLElement | string)[] =>
  text.split(CARD_LABEL).map((part, i) =>
    i % 2
      ? html(
          'b',
          {
            class: `chip ${parseCard(part).color}`,
            role: 'img',
            'aria-label': parseCard(part).name,
          },
          part,
        )
      : part,
  );

export function say(text: string, tone: 'plain' | 'refusal' | 'result' = 'plain'): void {
  byId('status').replaceChildren(html('span', {}, ...withCards(text)));
  byId('status').className = tone;
}

/** Redraws, and keeps the keyboard's place: on the same button, or else on the next thing to do. */
export function show({ table, actions, help }: Drawing): void {
  const felt = byId('felt');
  const focused = felt.contains(document.activeElement)
    ? (document.activeElement as HTMLElement)
    : null;
  byId('table').replaceChildren(...table);
  byId('actions').replaceChildren(...actions);
  byId('help').textContent = help;
  if (!focused) return;
  const same = [...felt.querySelectorAll<HTMLElement>('.playable')].find(
    ({ dataset }) => dataset.key === focused.dataset.key,
  );
  const next =
    felt.querySelector<HTMLElement>('#actions .primary') ??
    felt.querySelector<HTMLElement>('.playable, #actions button');
  (same ?? next ?? byId('status')).focus({ preventScroll: true });
}

export function clearLog(): void {
  byId('log').replaceChildren();
}

export function log(lines: string[]): void {
  for (const line of lines) byId('log').prepend(html('li', {}, ...withCards(line)));
}

export function announce(lines: string[]): void {
  byId('announcer').replaceChildren(...withCards(lines.join(' ')));
}

/** Points at the person's cards, and the cell, that a move names. */
export function pointAt(move: unknown): void {
  const named = new Set(Object.values(move as object).flat());
  for (const element of document.querySelectorAll<HTMLElement>('.own .card, .cell')) {
    element.classList.toggle('hinted', named.has(element.dataset.card ?? element.dataset.place));
  }
}
