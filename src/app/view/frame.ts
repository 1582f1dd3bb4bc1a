// The app's own piece of the page: an element with a shadow root, as large as the one that it is put in.
import { adoptStyles } from '../../ui/view/adopt-styles.js';
import { STYLES } from './styles.js';

export interface Frame {
  host: HTMLElement;
  root: ShadowRoot;
  addStyles(text: string): void;
  remove(): void;
}

export function mountFrame(element: Element): Frame {
  const host = Object.assign(document.createElement('div'), { className: 'cardtable-app' });
  const root = host.attachShadow({ mode: 'open' });
  const added = new Set<string>();
  function addStyles(text: string): void {
    if (added.has(text)) return;
    added.add(text);
    adoptStyles(root, text, element);
  }
  addStyles(STYLES);

  const { style } = document.body;
  const { margin } = style;
  if (element === document.body) style.margin = '0';
  element.append(host);
  if (host.offsetHeight === 0) host.style.height = '100dvh';
  return {
    host,
    root,
    addStyles,
    remove() {
      host.remove();
      if (element === document.body) style.margin = margin;
    },
  };
}
