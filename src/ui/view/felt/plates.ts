// All that the seats' plates say. It is settled before the felt is shared out, so that each line gets its room.
import type { Snapshot } from '../../../index.js';
import type { Layout } from '../../../look/types.js';
import type { NamedLayout } from '../../geometry/felt.js';
import type { TableTexts } from '../../texts.js';
import { nameOf } from '../names.js';

export const withPlates = (layout: Layout, snapshot: Snapshot, words: TableTexts): NamedLayout => ({
  ...layout,
  seats: layout.seats.map((shown, seat) => {
    const name = nameOf(seat, snapshot, words);
    const isAway = name !== '' && snapshot.seats[seat]?.connected === false;
    const absence = snapshot.seats[seat]?.away ? words.botPlays : isAway ? words.away : '';
    const notes = [...(shown.notes ?? []), shown.out ? words.out : '', absence];
    return { ...shown, name, notes: notes.filter(Boolean) };
  }),
});
