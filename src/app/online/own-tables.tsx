import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeTable, type TableDescription } from '../../online/client/index.js';
import { gameOf, useApp, type App } from '../context.js';
import { keptSeat, keptTableIds } from '../storage/seats.js';
import { forgetIfDeleted, serverOf } from './coming-in.js';
import { queryOf } from './visit.js';

/** Each costs the server a request. The seats at older tables are kept all the same. */
const MOST_LISTED = 24;

async function describeOwn(app: App): Promise<TableDescription[]> {
  const server = serverOf(app);
  const latest = keptTableIds()
    .map((id) => ({ id, ...keptSeat(id) }))
    .filter((seat) => (seat.server ?? server) === server)
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .slice(0, MOST_LISTED);
  const described = latest.map(({ id }) =>
    describeTable(server, id).catch((error) => forgetIfDeleted(app, id, error)),
  );
  return (await Promise.all(described)).flatMap((table) => table ?? []);
}

/** The tables at which this browser has had a seat, for the front page. */
export function OwnTables(): VNode | null {
  const app = useApp();
  const [tables, setTables] = useState<TableDescription[]>([]);
  useEffect(() => void describeOwn(app).then(setTables), []);
  const items = tables.flatMap(({ id, game, seats }) => {
    const offered = gameOf(app, game);
    const names = seats.flatMap(({ name, bot }) => (name === '' || bot ? [] : name));
    return offered ? { id, title: app.wordsOf(offered).title, names } : [];
  });
  if (items.length === 0) return null;
  return (
    <section>
      <div class="heading">
        <h2>{app.say('ownTables')}</h2>
      </div>
      <ul class="stored-games">
        {items.map(({ id, title, names }) => (
          <li key={id}>
            <button class="stored" onClick={() => app.go(queryOf(id))}>
              <b>{title}</b> <small>{app.book.list(names)}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
