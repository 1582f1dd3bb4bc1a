// Brings the page in line with a description of it. Elements that stay the same are kept, so a redraw loses neither the
// focus nor a click that is half made. Strings only ever become text nodes, so nothing is read as markup.

type Attributes = Record<string, string | number | boolean | undefined>;

export interface Part {
  tag: string;
  /** Tells it from its siblings between redraws. Without one, its place does. */
  key?: string;
  attributes: Attributes;
  children: (Part | string)[];
  /** Makes its content, once, in the place of children. */
  content?: () => Node;
  onClick?: () => void;
  /** For an input of numbers. */
  onInput?: (value: number) => void;
  onEnter?: (value: number) => void;
}

export type Child = Part | string | false | null | undefined;

type Settings = Pick<Part, 'key' | 'content' | 'onClick' | 'onInput' | 'onEnter'> &
  Record<string, unknown>;

export function part(tag: string, settings: Settings = {}, ...children: Child[]): Part {
  const { key, content, onClick, onInput, onEnter, ...attributes } = settings;
  return {
    tag,
    key,
    content,
    onClick,
    onInput,
    onEnter,
    attributes: attributes as Attributes,
    children: present(children),
  };
}

/** The names of the flags that are set, for a `class`. */
export const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

const present = (children: Child[]): (Part | string)[] =>
  children.filter((child): child is Part | string => Boolean(child));

const parts = /* @__PURE__ */ new WeakMap<Node, Part>();

export const partOf = (node: Node): Part | undefined => parts.get(node);

const identityOf = (child: Part | string | undefined, index: number): string =>
  typeof child === 'object' ? `${child.tag} ${child.key ?? `#${index}`}` : `text ${index}`;

export function patch(parent: Element, given: Child[]): void {
  const children = present(given);
  const wanted = new Set(children.map(identityOf));
  const kept = new Map<string, ChildNode>();
  [...parent.childNodes].forEach((node, index) => {
    const identity = identityOf(parts.get(node), index);
    if (wanted.has(identity) && !kept.has(identity)) kept.set(identity, node);
    else node.remove();
  });

  let next = parent.firstChild;
  children.forEach((child, index) => {
    const identity = identityOf(child, index);
    const node = update(kept.get(identity), child);
    kept.delete(identity);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  });
}

/** A field that has the number already is left alone, so that the caret stays where the player is typing. */
function setNumber(input: HTMLInputElement, value: number): void {
  if (input.valueAsNumber !== value) input.value = String(value);
}

function update(node: ChildNode | undefined, child: Part | string): ChildNode {
  if (typeof child === 'string') {
    if (node && node.nodeValue !== child) node.nodeValue = child;
    return node ?? document.createTextNode(child);
  }
  const element = (node as HTMLElement | undefined) ?? document.createElement(child.tag);
  const before = parts.get(element)?.attributes ?? {};
  for (const name in { ...before, ...child.attributes }) {
    const value = child.attributes[name];
    // A field that was left half typed gets its number back.
    const mayHaveStrayed = name === 'value' && !element.matches(':focus');
    if (value === before[name] && !mayHaveStrayed) continue;
    if (name === 'style') element.style.cssText = String(value ?? '');
    else if (name === 'value') setNumber(element as HTMLInputElement, Number(value));
    else if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  parts.set(element, child);
  if (!child.content) patch(element, child.children);
  else if (!node) element.append(child.content());
  return element;
}
