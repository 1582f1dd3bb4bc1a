import { createHash } from 'node:crypto';
import { loadGame } from 'cardtable';

/** Each digest covers this many moves, so a failure says roughly where two games part. */
const STRETCH = 25;

const withSortedKeys = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('hex').slice(0, 12);

/** Digests of all that each reader is told as a save is replayed: views, legal moves and events. */
export function transcriptOf(rules, save) {
  const game = loadGame(rules, { ...save, moves: [] });
  const readers = [null, ...Array(game.players).keys()];
  // A game may gain options, so only those that the save has are compared.
  const viewOf = (reader) => {
    const view = game.view(reader);
    return { ...view, options: Object.keys(save.options).map((key) => view.options[key]) };
  };

  const steps = [];
  let eventsRead = 0;
  for (const record of [null, ...save.moves]) {
    if (record) game.play(record.seat, record.move);
    steps.push({
      views: readers.map(viewOf),
      legalMoves: readers.map((reader) => game.legalMoves(reader)),
      events: readers.map((reader) => game.events(reader, eventsRead)),
    });
    eventsRead = game.eventCount;
  }

  const transcript = { views: [], legalMoves: [], events: [] };
  for (let first = 0; first < steps.length; first += STRETCH) {
    for (const [kind, digests] of Object.entries(transcript)) {
      digests.push(digest(steps.slice(first, first + STRETCH).map((step) => step[kind])));
    }
  }
  return transcript;
}
