import type { VNode } from 'preact';
import type { TableDescription } from '../../online/client/index.js';
import { useApp } from '../context.js';
import type { OfferedGame } from '../games/offered-game.js';

/** What is played at a table, under the house rules that its opener chose. */
export function TableRules({
  game,
  table,
}: {
  game: OfferedGame;
  table: Pick<TableDescription, 'options' | 'turnSeconds'>;
}): VNode {
  const { say, wordsOf } = useApp();
  const { options, turnSeconds } = table;
  const time = turnSeconds === null ? say('noLimit') : say('seconds', { count: turnSeconds });
  return (
    <details class="fold rules">
      <summary>{say('rules')}</summary>
      <p>{say('change', { option: say('clock'), value: time })}</p>
      {wordsOf(game)
        .help(options as never)
        .map((paragraph) => (
          <p>{paragraph}</p>
        ))}
    </details>
  );
}
