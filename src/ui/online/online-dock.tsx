// What the dock adds for a table on a server: the state of the connection, the check of the deal, and the next game.
import type { JSX } from 'preact';
import type { Snapshot } from '../../index.js';
import type { Look } from '../../look/types.js';
import type { OnlineClient } from '../../online/client/online-client.js';
import type { RoomClient, RoomTable } from '../../online/client/room-client.js';
import type { Proof } from '../../online/deal/evidence.js';
import { verifyDeal, type DealCheck } from '../../online/deal/verify-deal.js';
import type { TableTexts } from '../texts.js';
import type { ButtonSpec } from '../view/dock/button.js';
import { aboutSeats } from '../view/names.js';
import { classes } from '../view/text.js';

/** One that a user wrote need have only what `OnlineClient` has. */
export type AnyOnlineClient = Omit<OnlineClient, 'table'> &
  Partial<Pick<RoomClient, 'sit' | 'setReady'>> & {
    readonly table: OnlineClient['table'] & Partial<RoomTable>;
  };

export const isOnline = (client: object): client is AnyOnlineClient => 'playAgain' in client;

function download(name: string, json: unknown): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(json, null, 2)], { type: 'application/json' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A failure shows in the client's status, or else is no longer of interest. */
const quietly = (action: () => Promise<void> | undefined) => (): void =>
  void action()?.catch(() => {});

export class OnlineDock {
  readonly #client: AnyOnlineClient;
  readonly #look: Look;
  readonly #words: TableTexts;
  #checked: { secret: string; check: DealCheck } | undefined;

  constructor(client: AnyOnlineClient, look: Look, words: TableTexts) {
    this.#client = client;
    this.#look = look;
    this.#words = words;
  }

  /** `shown` may be behind the client's own snapshot. */
  buttonsFor(shown: Snapshot): ButtonSpec[] {
    const [client, words] = [this.#client, this.#words];
    const { status, table, proof } = client;
    const [isOver, isOpen] = [shown.result !== null, status !== 'closed'];
    // Reading the witness copies it, which is not for every move.
    const witness = isOver ? client.witness : null;
    const saveProof = (): void => download(`${table.game}-proof.json`, { proof, witness });
    const again = { label: words.playAgain, press: quietly(client.playAgain) };
    const takeBack = {
      label: words.takeSeatBack,
      press: quietly(() => client.sit?.(table.seat as number)),
    };
    const isReady = table.ready?.[table.seat ?? -1];
    const readiness = {
      label: isReady ? words.takeBackReady : words.sayReady,
      press: quietly(() => client.setReady?.(!isReady)),
    };
    const asksReadiness =
      shown.view === null && isReady !== undefined && table.settings?.start === 'ready';
    return [
      isOpen && this.#hasBotInSeat && { ...takeBack, flags: { primary: true } },
      isOpen && asksReadiness && { ...readiness, flags: { primary: !isReady } },
      isOpen && table.mayStart && { label: words.startNow, press: quietly(client.start) },
      isOpen && isOver && table.seat !== null && { ...again, flags: { primary: true } },
      isOver && proof && { label: words.saveProof, press: saveProof },
    ].flatMap((spec) => spec || []);
  }

  notesFor(shown: Snapshot): JSX.Element {
    const { proof } = this.#client;
    return (
      <>
        {this.#connectionNote()}
        {this.#seatNote()}
        {shown.result && proof && this.#dealNote(proof)}
        {shown.result && this.#readyNote(shown)}
      </>
    );
  }

  /** They are away, or the game began without them. */
  get #hasBotInSeat(): boolean {
    const { table, snapshot } = this.#client;
    if (table.seat === null || table.ready !== null) return false;
    return snapshot.seat === null || snapshot.seats[table.seat]?.away === true;
  }

  #seatNote(): JSX.Element | null {
    const text = this.#hasBotInSeat
      ? this.#words.botHasSeat
      : this.#client.table.removed && this.#words.removed;
    return text ? (
      <p class="note" role="status">
        {text}
      </p>
    ) : null;
  }

  #connectionNote(): JSX.Element | null {
    const [{ status, error }, words] = [this.#client, this.#words];
    if (status === 'connected') return null;
    const text = status === 'closed' ? words.closed : words.reconnecting;
    return (
      <p class="note connection bad" role="alert">
        {words.fill(text, { why: error ? words.explain(error) : '' })}
      </p>
    );
  }

  #readyNote(shown: Snapshot): JSX.Element | null {
    const words = this.#words;
    const seats = this.#client.table.ready?.flatMap((isReady, seat) => (isReady ? seat : [])) ?? [];
    if (seats.length === 0) return null;
    return (
      <p class="note" role="status">
        {words.fill(words.othersAreReady, aboutSeats(seats, shown, words))}
      </p>
    );
  }

  #dealNote(proof: Proof): JSX.Element {
    const [check, words] = [this.#check(proof), this.#words];
    const found = check?.ok
      ? words.dealFair
      : check && words.fill(words.dealUnfair, { why: words.explain(check) });
    return (
      <p class={classes({ note: true, deal: true, bad: check && !check.ok })} role="status">
        {found ?? words.dealUnchecked}
      </p>
    );
  }

  /** A check replays the whole game, so it is made once. */
  #check(proof: Proof): DealCheck | undefined {
    const { witness } = this.#client;
    const rules = this.#look.games?.find(({ id }) => id === witness?.game);
    if (!witness || !rules) return undefined;
    if (this.#checked?.secret !== proof.secret)
      this.#checked = { secret: proof.secret, check: verifyDeal(rules, proof, witness) };
    return this.#checked.check;
  }
}
