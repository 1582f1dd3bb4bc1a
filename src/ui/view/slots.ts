// The page's own elements on the table. A slot shows only children of the element that has the shadow root, so those
// that the page puts in the table's element are moved there, and moved back when the table goes.

const SLOT_NAME = /^(header|plate-\d+|middle|dock|result)$/;

/** Gives the function that ends this. */
export function lendSlotted(from: Element, host: Element): () => void {
  const take = (): void =>
    host.append(...[...from.children].filter(({ slot }) => SLOT_NAME.test(slot)));
  const observer = new MutationObserver(take);
  take();
  observer.observe(from, { childList: true });
  return () => {
    observer.disconnect();
    from.append(...host.children);
  };
}
