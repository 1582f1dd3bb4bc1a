// A client of a server, with its snapshots as a table should show them.
import type { Client, Snapshot } from '../../index.js';
import type { TableTexts } from '../texts.js';
import type { AnyOnlineClient } from './online-dock.js';

/** A server tells names apart in English. In the reader's language, one may still be another's, or the word for "You". */
function withoutTwins(names: readonly string[], words: TableTexts): string[] {
  const shown = names.map((name, seat) => words.seatName(seat, name).toLowerCase());
  const isTwin = (seat: number): boolean =>
    names[seat] !== '' &&
    (shown[seat] === words.you.toLowerCase() || shown.indexOf(shown[seat] as string) < seat);
  return names.map((name, seat) =>
    isTwin(seat) ? `${words.seatName(seat, name)} ${seat + 1}` : name,
  );
}

export function shownClient(client: AnyOnlineClient, words: TableTexts): Client {
  const { game } = client.table;
  let [given, shown]: Snapshot[] = [];

  function show(snapshot: Snapshot): Snapshot {
    // The scores of a finished game keep the names of those who played it, whoever has the seats by now.
    const lineUp = snapshot.result && client.table.lineUp;
    const names = withoutTwins(lineUp || snapshot.seats.map(({ name }) => name), words);
    if (snapshot.seats.every(({ name }, seat) => name === names[seat])) return snapshot;
    return {
      ...snapshot,
      seats: snapshot.seats.map((sitter, seat) => ({ ...sitter, name: names[seat] as string })),
    };
  }
  return {
    get options() {
      return client.options;
    },
    get snapshot() {
      // This table's look cannot draw another game.
      const isOtherGame = client.table.game !== game && client.snapshot.view !== null;
      if (given !== client.snapshot && !isOtherGame) shown = show((given = client.snapshot));
      return shown as Snapshot;
    },
    subscribe: (listener) => client.subscribe(listener),
    play: (move, revision) => client.play(move, revision),
    hold: () => client.hold?.(),
    decline: () => client.decline?.(),
    close: () => client.close(),
  };
}
