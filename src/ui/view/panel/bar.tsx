// The tool bar. Where it is narrow, its buttons show only their pictures.
import type { JSX } from 'preact';
import type { TableTexts } from '../../texts.js';
import type { Page } from './panel.js';

/** Strokes on a grid of 24. */
const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  hint: 'M9.5 21h5M9 17.5h6c0-3.5 3-4 3-8.5a6 6 0 0 0-12 0c0 4.5 3 5 3 8.5',
  sort: 'M7 4v16l-3-3m3 3 3-3M13 6h8M13 12h6M13 18h3',
  log: 'M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11',
  help: 'M12 2a10 10 0 1 0 .1 0M9 9.5a3 3 0 1 1 4.5 2.5C12 13 12 13 12 14m0 3.5v.1',
  settings: 'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4v6M9.5 14v6',
};

export interface BarProps {
  title: string;
  words: TableTexts;
  page: Page | undefined;
  hasHelp: boolean;
  open(page: Page | undefined): void;
  undo: (() => void) | undefined;
  /** Null while there is no move to give a hint for. */
  hint: (() => void) | null | undefined;
  /** Undefined while the hand is in its usual order. */
  sort: (() => void) | undefined;
}

export function Bar({
  title,
  words,
  page,
  hasHelp,
  open,
  undo,
  hint,
  sort,
}: BarProps): JSX.Element {
  const tool = (name: keyof typeof ICONS, press: () => void, state = {}): JSX.Element => (
    <button
      class="button tool"
      part="button tool"
      title={words[name]}
      data-means={name}
      onClick={press}
      {...state}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      <span>{words[name]}</span>
    </button>
  );
  const tab = (own: Exclude<Page, 'scores'>): JSX.Element =>
    tool(own, () => open(page === own ? undefined : own), { 'aria-expanded': page === own });
  return (
    <div class="bar" part="bar">
      <div class="heading">
        <slot name="header" />
        <b class="title">{title}</b>
      </div>
      <div class="tools">
        {sort && tool('sort', sort)}
        {undo && tool('undo', undo)}
        {/* A disabled button would lose the focus. */}
        {hint !== undefined && tool('hint', () => hint?.(), { 'aria-disabled': !hint })}
        {tab('log')}
        {hasHelp && tab('help')}
        {tab('settings')}
      </div>
    </div>
  );
}
