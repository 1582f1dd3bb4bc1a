import { CardGameError } from '../index.js';

/** The versions that work together. Left to itself, npm may pick others that do not. */
const PACKAGES = {
  'cardtable/client': '@colyseus/sdk@0.18.4',
  'cardtable/server': '@colyseus/core@0.18.17 @colyseus/ws-transport@0.18.4 express@5',
  'A store in a file': 'libsql@0.5',
  'A store in PostgreSQL': 'pg@8',
  'metrics()': 'prom-client@15',
  Redis: '@colyseus/redis-presence@0.18.5 @colyseus/redis-driver@0.18.3 ioredis@5',
};

/** Each as `name@version`. */
export const packagesFor = (...purposes: (keyof typeof PACKAGES)[]): string[] =>
  purposes.flatMap((purpose) => PACKAGES[purpose].split(' '));

/** Waits for the import of optional peers, and says what to install if it fails. */
export async function importFor<Modules>(
  purpose: keyof typeof PACKAGES,
  modules: Promise<Modules>,
): Promise<Modules> {
  try {
    return await modules;
  } catch (cause) {
    const message = `${purpose} needs more packages. Run: npm install ${PACKAGES[purpose]}`;
    throw new CardGameError('missing-package', message, undefined, { cause });
  }
}
