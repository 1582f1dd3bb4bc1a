import type { VNode } from 'preact';
import { useApp } from '../context.js';
import { tallyOf } from '../storage/record.js';
import { Dialog } from '../view/dialog.js';
import { askToRemove, StoredList, storedGamesOf } from '../view/stored-list.js';

const COLUMNS = ['played', 'won', 'streak', 'bestStreak'] as const;

function Tallies(): VNode {
  const { games, say, wordsOf } = useApp();
  const rows = games
    .map((game) => ({ title: wordsOf(game).title, tally: tallyOf(game.rules.id) }))
    .filter(({ tally }) => tally.played > 0)
    .sort((a, b) => b.tally.played - a.tally.played);
  if (rows.length === 0) return <p>{say('noRecord')}</p>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{say('game')}</th>
          {COLUMNS.map((name) => (
            <th scope="col">{say(name)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, tally }) => (
          <tr>
            <th scope="row">{title}</th>
            {COLUMNS.map((name) => (
              <td>{tally[name]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The player's wins, and the finished games that are still stored. */
export function RecordDialog(): VNode {
  const app = useApp();
  const finished = storedGamesOf(app).filter(({ isOver }) => isOver);
  return (
    <Dialog title={app.say('record')}>
      <div class="body" tabIndex={0}>
        <Tallies />
        {finished.length > 0 && (
          <>
            <h3>{app.say('finished')}</h3>
            <StoredList games={finished} />
          </>
        )}
      </div>
      {finished.length > 0 && (
        <div class="actions">
          <button onClick={() => askToRemove(app, finished)}>{app.say('removeFinished')}</button>
        </div>
      )}
    </Dialog>
  );
}
