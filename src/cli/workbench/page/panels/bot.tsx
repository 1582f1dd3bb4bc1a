import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../../index.js';
import type { Shown } from '../state/bench.js';
import { opinionsOf, type Opinion } from '../inspect/opinions.js';
import { textOf } from '../parts.js';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function BotThinks({
  shown: { loaded, moment },
  seat,
}: {
  shown: Shown;
  seat: Seat;
}): VNode {
  const { game } = moment;
  const [opinions, setOpinions] = useState<Opinion[]>([]);
  const count = game.legalMoves(seat).length;
  useEffect(() => {
    let isWanted = count > 0 && loaded.rules.sample !== undefined;
    async function think(): Promise<void> {
      for await (const latest of opinionsOf(loaded, game, seat)) {
        if (!isWanted) return;
        setOpinions(latest);
      }
    }
    setOpinions([]);
    if (isWanted) think().catch(console.error);
    return () => void (isWanted = false);
  }, [moment, game.revision, seat]);

  if (!loaded.rules.sample)
    return <p>These rules have no sample, so a bot can only play at random.</p>;
  if (count === 0) return <p>This seat has no move now.</p>;
  if (opinions.length === 0) return <p>Thinking…</p>;
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>Move</th>
            <th>Placing</th>
            <th>Lead</th>
            {loaded.learnt && <th>Model</th>}
          </tr>
        </thead>
        <tbody>
          {opinions.map(({ move, isQuickMove, tries, placings, leads, odds = 0 }) => (
            <tr>
              <td>
                {textOf(move)} {isQuickMove && <span class="soft">quick move</span>}
              </td>
              <td>{tries > 0 ? percent(placings / tries) : '–'}</td>
              <td>{tries > 0 ? (leads / tries).toFixed(1) : '–'}</td>
              {loaded.learnt && <td>{percent(odds)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">
        {opinions.length < count && `These are ${opinions.length} of ${count} moves. `}
        Each was played out on the same {opinions[0]?.tries} guesses at the hidden cards, and
        search's choice is first. Placing is 100% for a sure win. Lead is the seat's score less the
        others', at the end of the round.{' '}
        {loaded.learnt
          ? 'Model is how sure the trained bot is.'
          : 'After cardtable train, its model has a column too.'}
      </p>
    </>
  );
}
