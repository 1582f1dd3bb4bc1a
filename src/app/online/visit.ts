// One stay at a table: its client, and what the page makes of it between screens.
import { useLayoutEffect, useState } from 'preact/hooks';
import { verifyDeal, type DealCheck, type RoomClient } from '../../online/client/index.js';
import type { ChatLine } from '../../online/table-settings.js';
import { gameOf, type App } from '../context.js';

export const queryOf = (id: string): string => `?${new URLSearchParams({ table: id })}`;

export const linkTo = (id: string): string => new URL(queryOf(id), location.href).href;

const keyOf = ({ at, name, text }: ChatLine): string => `${at} ${name} ${text}`;

export class Visit {
  readonly id: string;
  readonly client: RoomClient;
  /** Of each deal that this page has checked, by its secret. The opener may go on before a player has seen the result. */
  readonly checks = new Map<string, DealCheck>();
  unread = 0;
  /** While the chat is on the screen, no line is unread. */
  isReading = false;
  /** Hears of each new line. */
  onLine: ((line: ChatLine) => void) | undefined;

  readonly #app: App;
  #chat: readonly ChatLine[];

  constructor(app: App, id: string, client: RoomClient) {
    this.id = id;
    this.client = client;
    this.#app = app;
    this.#chat = client.table.chat;
    client.subscribe(() => (this.#checkDeal(), this.#noteLines()));
    this.#checkDeal();
  }

  #checkDeal(): void {
    const { proof } = this.client;
    const witness = proof && !this.checks.has(proof.secret) && this.client.witness;
    const rules = witness && gameOf(this.#app, witness.game)?.rules;
    if (rules) this.checks.set(proof.secret, verifyDeal(rules, proof, witness));
  }

  #noteLines(): void {
    const { chat, seat } = this.client.table;
    if (chat === this.#chat) return;
    const known = new Set(this.#chat.map(keyOf));
    this.#chat = chat;
    for (const line of chat.filter((each) => !known.has(keyOf(each)))) {
      if (!this.isReading && (seat === null || line.seat !== seat)) this.unread++;
      this.onLine?.(line);
    }
  }
}

/** Draws the component again whenever the client changes. */
export function useChanges({ subscribe }: RoomClient): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => subscribe(() => setCount((count) => count + 1)), [subscribe]);
}
