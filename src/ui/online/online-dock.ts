// What the dock adds for a table on a server: the state of the connection, the check of the deal, and the next game.
import type { OnlineClient } from '../../online/client/online-client.js';
import type { Proof } from '../../online/deal/evidence.js';
import { verifyDeal, type DealCheck } from '../../online/deal/verify-deal.js';
import type { Snapshot } from '../../index.js';
import type { Look } from '../../look/types.js';
import { button, type DockExtras } from '../view/dock.js';
import { classes, part, type Child } from '../view/patch.js';
import { aboutSeats } from '../view/score-sheet.js';
import type { TableTexts } from '../texts.js';

export const isOnline = (client: object): client is OnlineClient => 'playAgain' in client;

function download(name: string, json: unknown): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(json, null, 2)], { type: 'application/json' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class OnlineDock {
  readonly #client: OnlineClient;
  readonly #look: Look;
  readonly #words: TableTexts;
  #checked: { secret: string; check: DealCheck } | undefined;

  constructor(client: OnlineClient, look: Look, words: TableTexts) {
    this.#client = client;
    this.#look = look;
    this.#words = words;
  }

  /** `shown` may be behind the client's own snapshot. */
  extrasFor(shown: Snapshot, act: (action: () => Promise<void>) => void): DockExtras {
    const [client, words] = [this.#client, this.#words];
    const { status, table, proof } = client;
    const isOver = shown.result !== null;
    // Reading the witness copies it, which is not for every move.
    const witness = isOver ? client.witness : null;
    const isOpen = status !== 'closed';
    const saveProof = (): void => download(`${table.game}-proof.json`, { proof, witness });
    return {
      notes: [
        this.#connectionNote(),
        isOver && proof && this.#dealNote(proof),
        isOver && this.#readyNote(shown),
      ],
      buttons: [
        isOpen && table.mayStart && button(words.startNow, () => act(client.start), words),
        isOpen &&
          isOver &&
          table.seat !== null &&
          button(words.playAgain, () => act(client.playAgain), words, { primary: true }),
        isOver && proof && button(words.saveProof, saveProof, words),
      ],
    };
  }

  #connectionNote(): Child {
    const { status, error } = this.#client;
    if (status === 'connected') return null;
    const text = this.#words.fill(
      status === 'closed' ? this.#words.closed : this.#words.reconnecting,
      {
        why: error?.message ?? '',
      },
    );
    return part('p', { key: 'connection', class: 'note connection bad', role: 'alert' }, text);
  }

  #readyNote(shown: Snapshot): Child {
    const seats = this.#client.table.ready?.flatMap((isReady, seat) => (isReady ? seat : [])) ?? [];
    const text = this.#words.fill(
      this.#words.othersAreReady,
      aboutSeats(seats, shown, this.#words),
    );
    return seats.length > 0 && part('p', { key: 'ready', class: 'note', role: 'status' }, text);
  }

  #dealNote(proof: Proof): Child {
    const check = this.#check(proof);
    const words = this.#words;
    const text = !check
      ? words.dealUnchecked
      : check.ok
        ? words.dealFair
        : words.fill(words.dealUnfair, { why: check.message });
    return part(
      'p',
      {
        key: 'deal',
        class: classes({ note: true, deal: true, bad: check && !check.ok }),
        role: 'status',
      },
      text,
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
