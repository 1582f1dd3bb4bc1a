import type { VNode } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { messageOf } from '../../../errors.js';
import type { Seat } from '../../../index.js';
import type { Bench } from './state/bench.js';
import { seatName } from './state/line.js';
import { BotThinks } from './panels/bot.js';
import { Knows } from './panels/knows.js';
import { SetupForm } from './panels/setup.js';
import { Timeline } from './panels/timeline.js';
import { WhyNot } from './panels/why-not.js';

const OF_A_SEAT = { 'Why not?': WhyNot, Knows, Bot: BotThinks };
const TABS = ['Timeline', ...Object.keys(OF_A_SEAT), 'Set up'];

interface Props {
  bench: Bench;
  /** The seat whose table is shown. */
  seat: Seat;
}

/** A panel runs the author's functions, and must outlive one that throws. */
function Guarded({
  bench,
  children,
}: {
  bench: Bench;
  children: VNode | undefined;
}): VNode | undefined {
  const [error] = useErrorBoundary((thrown) => bench.blame(thrown));
  return error ? <p class="problem">{messageOf(error)}</p> : children;
}

export function Inspector({ bench, seat: usual }: Props): VNode {
  const { shown, latest, story } = bench;
  const [wanted, setTab] = useState('Timeline');
  const [chosen, setChosen] = useState('');
  // A game that cannot be dealt may need other options.
  const tab = shown ? wanted : 'Set up';
  const players = shown?.moment.game.players ?? 0;
  const seat = chosen !== '' && Number(chosen) < players ? Number(chosen) : usual;
  const OfSeat = OF_A_SEAT[tab as keyof typeof OF_A_SEAT] as typeof WhyNot | undefined;

  function panel(): VNode | undefined {
    if (tab === 'Set up')
      return latest && story && <SetupForm bench={bench} loaded={latest} story={story} />;
    return (
      shown &&
      (OfSeat ? <OfSeat shown={shown} seat={seat} /> : <Timeline bench={bench} shown={shown} />)
    );
  }
  return (
    <aside aria-label="Inspector">
      <nav aria-label="Panels">
        {TABS.map((name) => (
          <button aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </nav>
      <div class="panel" tabIndex={0}>
        {OfSeat && (
          <select
            aria-label="Whose"
            value={chosen}
            onChange={({ currentTarget }) => setChosen(currentTarget.value)}
          >
            <option value="">The seat on the table: {usual}</option>
            {Array.from({ length: players }, (_, each) => (
              <option value={each}>{seatName(each)}</option>
            ))}
          </select>
        )}
        <Guarded
          key={`${tab} ${bench.project?.script} ${OfSeat && [seat, shown?.moment.game.moveCount]}`}
          bench={bench}
        >
          {panel()}
        </Guarded>
      </div>
    </aside>
  );
}
