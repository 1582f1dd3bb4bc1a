// Makes the app one that can be installed, and that plays with no network.
import { loadLearning } from '../games/bots.js';
import type { OfferedGame } from '../games/offered-game.js';
import { addManifest } from './manifest.js';
import { copyPage } from './page-copy.js';

export interface Offline {
  /** Loads the rest of the app, and keeps a copy of it all. It waits to be asked, so as not to hold up a first deal. */
  keepCopy(): void;
  stop(): void;
}

/**
 * @param parts - Each loads a part of the app that is needed offline.
 * @param games - Their models are kept too, though they can do without.
 * @param onOffer - Gets a function that installs the app, while the browser offers that.
 */
export function startOffline(
  serviceWorker: string,
  title: string,
  parts: (() => Promise<unknown>)[],
  games: readonly OfferedGame[],
  onOffer: (install: (() => void) | undefined) => void,
): Offline {
  const stopping = new AbortController();
  const { signal } = stopping;
  const added = addManifest(title);
  let copying: Promise<void> | undefined;

  async function register(): Promise<boolean> {
    try {
      // A browser has no service workers on plain HTTP, nor where storage is forbidden.
      return Boolean(await navigator.serviceWorker?.register(serviceWorker));
    } catch (error) {
      if (navigator.onLine) console.error(error);
      return false;
    }
  }
  const registered = register();

  async function copy(): Promise<void> {
    if (!(await registered)) return;
    await Promise.all(parts.map((load) => load()));
    await copyPage(signal);
    // Models are large, so they come last and one at a time. The copy takes in each as it loads.
    for (const { model } of games)
      if (model && !signal.aborted) await loadLearning(model).catch(() => {});
  }
  function keepCopy(): void {
    // If the network fails, the next deal tries again.
    copying ??= copy().catch(() => (copying = undefined));
  }

  function noteOffer(event: Event): void {
    const { prompt } = event as Event & { prompt(): Promise<unknown> };
    onOffer(() => {
      onOffer(undefined);
      prompt.call(event).catch(() => {});
    });
  }
  addEventListener('beforeinstallprompt', noteOffer, { signal });
  addEventListener('appinstalled', () => (onOffer(undefined), keepCopy()), { signal });
  if (matchMedia('(display-mode: standalone)').matches) keepCopy();

  return {
    keepCopy,
    stop() {
      stopping.abort();
      for (const element of added) element.remove();
    },
  };
}
