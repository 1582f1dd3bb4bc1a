/** Makes an element with these properties. Strings become text, so nothing from a link is read as markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function find<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
  const element = document.querySelector<Kind>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

export const optionsOf = (
  choices: [value: string, label: string][],
  chosen: string,
): HTMLOptionElement[] =>
  choices.map(([value, label]) => new Option(label, value, false, value === chosen));
