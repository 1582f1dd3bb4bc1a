// Keeps a copy of the page and of the files that it loads, which the service worker gives out when there is no network.
// The page knows what it has loaded, so no bundler has to list it.

/** Scripts, styles, fonts and pictures. What a page fetches for itself may be private, and is left alone. */
const isFile = ({ name, initiatorType }: PerformanceResourceTiming): boolean =>
  name.startsWith(`${location.origin}/`) &&
  ['script', 'link', 'css', 'img', 'other'].includes(initiatorType);

const filesIn = (entries: PerformanceEntryList): string[] =>
  (entries as PerformanceResourceTiming[]).filter(isFile).map(({ name }) => name);

async function add(cache: Cache, url: string): Promise<void> {
  const response = await fetch(url);
  // A file that is missing online, such as an icon, may be missing offline too.
  if (response.ok) await cache.put(url, response);
}

/** Rejects if the network or the room runs out. The copy from before is then still whole. */
export async function copyPage(signal: AbortSignal): Promise<void> {
  const address = location.origin + location.pathname;
  const cache = await caches.open(`cardtable ${location.pathname}`);
  const page = await fetch(address, { cache: 'no-store' });
  if (!page.ok || signal.aborted) return;

  const files = new Set(filesIn(performance.getEntriesByType('resource')));
  const later = new PerformanceObserver((list) => {
    for (const url of filesIn(list.getEntries())) {
      files.add(url);
      add(cache, url).catch(() => {});
    }
  });
  later.observe({ type: 'resource' });
  signal.addEventListener('abort', () => later.disconnect());
  await Promise.all([...files].map((url) => add(cache, url)));

  // The page comes last, so that it never names a file which the copy lacks.
  const before = await (await cache.match(address))?.text();
  const isNewVersion = before !== (await page.clone().text());
  await cache.put(address, page);
  if (!isNewVersion) return;
  for (const { url } of await cache.keys())
    if (url !== address && !files.has(url)) await cache.delete(url);
}
