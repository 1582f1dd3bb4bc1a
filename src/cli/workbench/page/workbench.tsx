import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Reader, Seat } from '../../../index.js';
import type { Bench, Shown } from './state/bench.js';
import { Controls, CopyAsTest, NewDeal } from './controls.js';
import { Inspector } from './inspector.js';
import { seatName } from './state/line.js';
import { Source, textOf } from './parts.js';
import { Table, Truth } from './tables.js';

const seatsOf = (shown: Shown | undefined): Seat[] => [
  ...Array(shown?.moment.game.players ?? 0).keys(),
];

/** A seat that is played by hand and must move. While there is none, the last one stays. */
function useSeatToMove({ shown, botSeats }: Bench): Seat {
  const last = useRef(0);
  const seats = seatsOf(shown);
  const awaited = seats.filter((seat) => !botSeats.has(seat) && shown?.moment.game.mustMove(seat));
  const byHand = seats.filter((seat) => !botSeats.has(seat));
  const best = [awaited, byHand, seats].find(({ length }) => length > 0) ?? [0];
  if (!best.includes(last.current)) last.current = best[0] as Seat;
  return last.current;
}

function Notices({ bench }: { bench: Bench }): VNode {
  const { mistake, halt, shown, isOffline } = bench;
  const index = shown?.line.steps.length ?? 0;
  const refused = shown?.story.moves[index];
  return (
    <div class="notices" role="alert">
      {isOffline && (
        <p class="notice">
          The command has stopped, so saving changes nothing. Run cardtable dev again.
        </p>
      )}
      {mistake && (
        <div class="notice mistake">
          <p>{mistake.message}</p>
          <Source place={mistake.place} />
          {shown && <button onClick={() => bench.dismiss()}>Dismiss</button>}
        </div>
      )}
      {halt && refused && shown.moment.game.moveCount === index && (
        <div class="notice halt">
          <p>
            The game stops before move {index + 1}, {seatName(refused.seat).toLowerCase()}:{' '}
            {textOf(refused.move)}. <b>{halt.message}</b>
          </p>
          <Source place={halt.place} />
          <p class="soft">Mend the rules, and it goes on. Or make another move, and it branches.</p>
        </div>
      )}
    </div>
  );
}

export function Workbench({ bench }: { bench: Bench }): VNode {
  const { shown, latest, ids } = bench;
  const [wanted, setView] = useState('move');
  const [isPhone, setIsPhone] = useState(false);
  const toMove = useSeatToMove(bench);
  const seats = seatsOf(shown);
  const views = new Map<string, [label: string, readers: Reader[]]>([
    ['move', ['The seat to move', [toMove]]],
    ...seats.map((seat): [string, [string, Reader[]]] => [`${seat}`, [seatName(seat), [seat]]]),
    ['spectator', ['A spectator', [null]]],
    ['all', ['All seats', seats]],
    ['truth', ['The whole truth', []]],
  ]);
  const view = views.has(wanted) ? wanted : 'move';
  const [, readers = []] = views.get(view) ?? [];
  const title = latest?.look.words.title ?? 'Workbench';
  document.title = latest ? `${title} – Workbench` : title;

  return (
    <>
      <header class="row">
        <h1>{title}</h1>
        {ids.length > 1 && (
          <select
            aria-label="Game"
            value={latest?.rules.id}
            onChange={({ currentTarget }) => bench.chooseGame(currentTarget.value)}
          >
            {ids.map((id) => (
              <option>{id}</option>
            ))}
          </select>
        )}
        <select
          aria-label="Show"
          value={view}
          onChange={({ currentTarget }) => setView(currentTarget.value)}
        >
          {[...views].map(([value, [label]]) => (
            <option value={value}>{label}</option>
          ))}
        </select>
        <label>
          <input type="checkbox" checked={isPhone} onChange={() => setIsPhone(!isPhone)} /> Phone
        </label>
        {shown && <NewDeal bench={bench} shown={shown} />}
        {shown && <CopyAsTest bench={bench} shown={shown} />}
      </header>
      <main>
        <Notices bench={bench} />
        <div class={isPhone ? 'tables phones' : 'tables'}>
          {shown &&
            readers.map((seat) => (
              <Table key={readers.length > 1 ? seat : 'one'} shown={shown} seat={seat} />
            ))}
          {shown && view === 'truth' && <Truth shown={shown} />}
        </div>
      </main>
      {shown && <Controls bench={bench} shown={shown} />}
      <Inspector bench={bench} seat={readers.length === 1 ? (readers[0] ?? toMove) : toMove} />
    </>
  );
}
