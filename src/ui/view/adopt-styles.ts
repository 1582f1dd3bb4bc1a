const sheets = /* @__PURE__ */ new Map<string, CSSStyleSheet>();

/** Adds styles to the shadow root of something that is going into `element`. */
export function adoptStyles(root: ShadowRoot, text: string, element: Element): void {
  // A strict content security policy allows a sheet that is adopted, but only its own document can adopt it.
  if (!root.adoptedStyleSheets || element.ownerDocument !== document)
    return root.append(Object.assign(document.createElement('style'), { textContent: text }));
  let sheet = sheets.get(text);
  if (!sheet) {
    sheets.set(text, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(text);
  }
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
