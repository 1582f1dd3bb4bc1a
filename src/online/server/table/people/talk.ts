// What may be said at a table.
import { CardGameError } from '../../../../index.js';
import { notAllowed } from '../../../refusals.js';
import { requireWithin } from '../../limits.js';
import type { Entry } from '../../log/entries.js';
import { isBlank, requireNoControl, uniqueName } from '../../log/names.js';
import { RecentCounts } from '../../recent-counts.js';
import { nameOf } from './arrivals.js';
import type { Asking } from './seat-actions.js';

const NAMELESS_WATCHER = 'Guest';

export class Talk {
  readonly #recent = new RecentCounts(10_000);

  /** Throws the refusal, if there is one. */
  entryOf({ guest, ledger, presence, limits }: Asking, text: string): Entry {
    const { opening, seating, chat } = ledger;
    if (!opening.settings.chat) throw notAllowed('This table has no chat.');
    requireWithin(limits, 'lineLength', [...text].length);
    requireNoControl(text, 'A line');
    if (isBlank(text)) throw new CardGameError('invalid-options', 'A line cannot be empty.');
    requireWithin(limits, 'linesPerTable', chat.all.count + 1);
    const speaker = guest.user?.id ?? seating.personOf(guest.key) ?? guest;
    requireWithin(limits, 'linesInTenSeconds', this.#recent.countOf(speaker) + 1);

    const person = presence.seatedAs(guest);
    const wanted = seating.personOf(guest.key)?.name ?? nameOf(guest, limits) ?? NAMELESS_WATCHER;
    const name =
      person?.name ??
      uniqueName(
        wanted,
        seating.people.map((other) => other.name),
        limits.nameLength,
      );
    this.#recent.add(speaker);
    return { type: 'say', name, seat: seating.seatOf(person), text, at: Date.now() };
  }
}
