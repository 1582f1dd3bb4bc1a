// The tool bar, and the panel that it opens: the log, or how to play.
import type { PlayerState } from '../player-state.js';
import type { TableTexts } from '../texts.js';
import { button } from './dock.js';
import { classes, part, type Child, type Part } from './patch.js';
import { spoken, withCards } from './text.js';

export type Page = 'log' | 'help';

export interface Tools {
  title: string;
  help: string[];
  /** Undefined while the panel is shut. A wide table shows the log even then. */
  page: Page | undefined;
  open(page: Page | undefined): void;
  undo: (() => void) | undefined;
  /** Null while there is no move to give a hint for. */
  hint: (() => void) | null | undefined;
}

export function drawBar({ title, help, page, open, undo, hint }: Tools, words: TableTexts): Part {
  const tool = (label: string, onClick: () => void, state: object): Part =>
    part('button', { key: label, class: 'button', onClick, ...state }, label);
  const tab = (own: Page): Part =>
    tool(words[own], () => open(page === own ? undefined : own), { 'aria-expanded': page === own });
  return part(
    'div',
    { key: 'bar', class: 'bar' },
    part('b', { key: 'title', class: 'title' }, title),
    undo && tool(words.undo, undo, {}),
    // A disabled button would lose the focus.
    hint !== undefined && tool(words.hint, () => hint?.(), { 'aria-disabled': !hint }),
    tab('log'),
    help.length > 0 && tab('help'),
  );
}

export function drawPanel(
  { log, frame }: PlayerState,
  { page, help, open }: Tools,
  words: TableTexts,
): Child[] {
  const lines = log.map(({ id, text }) => part('li', { key: `${id}` }, ...withCards(text, words)));
  // Until something has happened, a wide table has room for the rules.
  const shown = page ?? (log.length === 0 && help.length > 0 ? 'help' : 'log');
  const content =
    shown === 'help'
      ? help.map((text) => part('p', {}, ...withCards(text, words)))
      : [part('ol', {}, ...lines.reverse())];
  const label = words[shown];
  const news = log.slice(log.length - Math.min(frame.lines.length, 8));
  return [
    part(
      'div',
      { key: 'panel', class: classes({ panel: true, open: page }) },
      part(
        'div',
        { key: label, class: 'pages', role: 'group', 'aria-label': label, tabindex: 0 },
        ...content,
      ),
      button(words.close, () => open(undefined), words),
    ),
    part(
      'div',
      { key: 'spoken', class: 'spoken', 'aria-live': 'polite' },
      ...news.map(({ id, text }) => part('p', { key: `${id}` }, spoken(text, words))),
    ),
  ];
}
