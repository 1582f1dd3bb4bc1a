// Who may come in: by the page's Origin, and by how much their address is doing already.
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { printable } from '../../../errors.js';
import { CardGameError } from '../../../index.js';
import { Allowance } from '../allowance.js';
import { limitReached, requireWithin } from '../limits.js';
import type { Settings } from '../settings.js';

const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

/** One household has a whole /64 of IPv6, so that counts as one address. */
function networkOf(given: string): string {
  const address = given.replace(/^::ffff:(?=\d+\.)/, '');
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

export class Gate {
  readonly #settings: Settings;
  readonly #requests: Allowance;
  /** The open WebSockets, in all and by address. */
  #total = 0;
  readonly #connections = new Map<string, number>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#requests = new Allowance(settings.limits.requestsPerMinute);
  }

  get connections(): number {
    return this.#total;
  }

  addressOf({ headers, socket }: IncomingMessage): string {
    const chain = [
      ...String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .filter(Boolean),
      socket.remoteAddress ?? '',
    ];
    return networkOf((chain.at(-1 - this.#settings.proxies) ?? (chain[0] as string)).trim());
  }

  /** Throws the refusal, if there is one. */
  checkRequest(request: IncomingMessage): void {
    this.#checkOrigin(request);
    if (!this.#requests.take(this.addressOf(request)))
      throw limitReached(this.#settings.limits, 'requestsPerMinute');
  }

  /** For a request that the server failed. Its client must try again, and should not pay for that. */
  excuse(request: IncomingMessage): void {
    this.#requests.giveBack(this.addressOf(request));
  }

  /** Throws unless there is room for one more connection from there. */
  checkRoom(request: IncomingMessage): void {
    const { limits } = this.#settings;
    requireWithin(limits, 'connections', this.#total + 1);
    requireWithin(
      limits,
      'connectionsPerAddress',
      (this.#connections.get(this.addressOf(request)) ?? 0) + 1,
    );
  }

  /** Whether a WebSocket may open. If so, it is counted until it closes. */
  admit(request: IncomingMessage): boolean {
    try {
      this.#checkOrigin(request);
      this.checkRoom(request);
    } catch {
      return false;
    }
    const address = this.addressOf(request);
    this.#count(address, 1);
    request.socket.once('close', () => this.#count(address, -1));
    return true;
  }

  #count(address: string, change: number): void {
    const count = (this.#connections.get(address) ?? 0) + change;
    this.#total += change;
    if (count > 0) this.#connections.set(address, count);
    else this.#connections.delete(address);
  }

  /** A program that is no browser sends no Origin, and could forge any. */
  #checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    if (origin === undefined) return;
    const { origins, host: listening } = this.#settings;
    const page = URL.canParse(origin) ? new URL(origin) : undefined;
    const isUsual = isLoopback(listening) ? isLoopback(page?.hostname ?? '') : page?.host === host;
    if (origins ? origins.includes(origin) : isUsual) return;
    const message = `Pages from ${printable(origin, 80)} are not among this server's origins.`;
    throw new CardGameError('not-allowed', message, 'origins');
  }
}
