// How a round or the game came out, with what each score was for.
import type { JSX } from 'preact';
import type { Seat, Snapshot } from '../../../index.js';
import type { RoundEnd } from '../../../look/types.js';
import type { TableTexts } from '../../texts.js';
import { nameOf, namesOf } from '../names.js';
import { classes, withCards } from '../text.js';
import { hasRounds } from './verdict.js';

export interface SheetProps {
  snapshot: Snapshot;
  round: RoundEnd | undefined;
  /** By seat. */
  teams: readonly (number | undefined)[];
  words: TableTexts;
  scoreInWords(score: number): string;
}

const totalOf = ({ round, snapshot }: SheetProps, seat: Seat): number =>
  (round?.totals ?? snapshot.result?.scores)?.[seat] ?? round?.scores[seat] ?? 0;

/** The seats of each row. Partners stand together, and share a row if their figures are equal. */
function rowsOf(props: SheetProps): Seat[][] {
  const { snapshot, round, teams } = props;
  const seats = snapshot.result?.ranking.flat() ?? [...snapshot.seats.keys()];
  const sideOf = (seat: Seat): number =>
    teams[seat] === undefined ? seat : teams.indexOf(teams[seat]);
  return [...new Set(seats.map(sideOf))].flatMap((first) => {
    const side = seats.filter((seat) => sideOf(seat) === first);
    const figures = side.map((seat) => `${round?.scores[seat]} ${totalOf(props, seat)}`);
    return new Set(figures).size === 1 ? [side] : side.map((seat) => [seat]);
  });
}

const inFigures = (n: number | null | undefined, words: TableTexts): string =>
  typeof n === 'number' ? words.fill('{n}', { n }) : '–';

function Details({ seats, ...props }: SheetProps & { seats: Seat[] }): JSX.Element {
  const { round, snapshot, words } = props;
  if (!round?.lines) {
    const details = new Set(seats.map((seat) => round?.details?.[seat] ?? ''));
    return <>{withCards([...details].join(' '), words)}</>;
  }
  const lines = round.lines.flatMap((line) => {
    const scorers = seats.filter((seat) => line.seats.includes(seat));
    const name = nameOf(scorers[0] ?? 0, snapshot, words);
    const isOfAll = scorers.length === seats.length;
    const why = isOfAll ? line.why : words.fill(words.lineOfSeat, { name, why: line.why });
    return scorers.length > 0 ? { why, points: line.points } : [];
  });
  return (
    <ul>
      {lines.map(({ why, points }) => (
        <li>
          <span>{withCards(why, words)}</span> <b>{inFigures(points, words)}</b>
        </li>
      ))}
    </ul>
  );
}

export function ScoreTable(props: SheetProps): JSX.Element {
  const { snapshot, round, teams, words } = props;
  const winners = snapshot.result?.winners ?? round?.winners ?? [];
  const addsUp = hasRounds(snapshot, round);
  return (
    <table>
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {words.player}
          </th>
          {addsUp && <th scope="col">{words.round}</th>}
          <th scope="col">{words.total}</th>
        </tr>
      </thead>
      <tbody>
        {rowsOf(props).map((seats) => {
          const [first = 0] = seats;
          return (
            <tr class={classes({ winner: winners.includes(first) })} data-team={teams[first]}>
              <th scope="row" dir="auto">
                <span>{namesOf(seats, snapshot, words)}</span>
              </th>
              <td class="detail">
                <Details {...props} seats={seats} />
              </td>
              {addsUp && <td>{inFigures(round?.scores[first], words)}</td>}
              <td>{props.scoreInWords(totalOf(props, first))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ScoreSheet(props: SheetProps & { ending: string | undefined }): JSX.Element {
  const { snapshot, words, ending } = props;
  return (
    <div class="sheet" part="sheet" tabIndex={0} role="group" aria-label={words.scores}>
      {ending && <p class="ending">{withCards(ending, words)}</p>}
      <ScoreTable {...props} />
      {snapshot.result && <slot name="result" />}
    </div>
  );
}
