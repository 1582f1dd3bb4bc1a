// JSON in localStorage, which may be full or forbidden. What the browser will not keep lasts until the page is closed.
const unkept = /* @__PURE__ */ new Map<string, string>();

function readText(key: string): string | null {
  try {
    return unkept.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Undefined if there is nothing, and null if it is not JSON. */
export function read(key: string): unknown {
  const text = readText(key);
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return null;
  }
}

/** False if the browser would not keep it. */
export function write(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unkept.delete(key);
    return true;
  } catch {
    unkept.set(key, text);
    return false;
  }
}

export function erase(key: string): void {
  unkept.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // A browser that forbids this has stored nothing.
  }
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // The same.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
