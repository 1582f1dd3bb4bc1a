// The strip that always stays in view: the latest news, the prompt, and the buttons.
import type { ComponentChildren, JSX } from 'preact';
import type { Click, Layout } from '../../../look/types.js';
import type { PlayerState } from '../../player-state.js';
import type { TableTexts } from '../../texts.js';
import { classes, spoken, withCards } from '../text.js';
import { Amount } from './amount.js';
import { buttonsOf, type ButtonSpec } from './button.js';
import { Countdown } from './countdown.js';

export interface DockProps {
  player: PlayerState;
  layout: Layout;
  words: TableTexts;
  /** The prompt, or how the round came out. */
  status: string;
  /** The score sheet, at the end of a round. */
  sheet: JSX.Element | undefined;
  /** What a table on a server adds. */
  notes: ComponentChildren;
  buttons: readonly ButtonSpec[];
  /** When the player's clock, or their chance to move out of turn, runs out. */
  deadline: number | undefined;
  isChance: boolean;
  click(click: Click): void;
}

/** The newest line is the one in view, and the reader's own scrolling is left alone until another comes. */
function scrollToEnd(news: HTMLElement | null): void {
  // The dock's classes decide how many lines it has.
  const text = `${news?.parentElement?.className} ${news?.textContent}`;
  if (!news || news.dataset.scrolledFor === text) return;
  news.dataset.scrolledFor = text;
  requestAnimationFrame(() => news.scrollTo?.(0, news.scrollHeight));
}

export function Dock(props: DockProps): JSX.Element {
  const { player, layout, words, sheet, buttons, deadline } = props;
  const { snapshot, hint } = player;
  const refusal = sheet ? undefined : player.refusal;
  const status = refusal ?? props.status;
  const hasMoves = snapshot.legalMoves.length > 0;
  const amount = hasMoves && layout.amount;
  const inRow = buttons.filter(({ flags }) => !flags?.aside);
  const seconds = deadline && Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const flags = { crowded: amount || inRow.length > 4, 'with-sheet': sheet };

  return (
    <div class={`dock ${classes(flags)}`} part="dock">
      {props.isChance && deadline && <Countdown deadline={deadline} />}
      {!sheet && (
        <div
          class={classes({ news: true, hint })}
          role="group"
          aria-label={words.news}
          tabIndex={0}
          ref={(news) => scrollToEnd(news)}
        >
          <p>{withCards(hint?.text ?? player.news.join(' '), words)}</p>
        </div>
      )}
      <div class="asking">
        <p class={classes({ status: true, refusal, verdict: sheet })} tabIndex={-1}>
          {withCards(status, words)}
          {seconds !== undefined && (
            <span class="clock"> {words.fill(words.seconds, { count: seconds })}</span>
          )}
        </p>
      </div>
      {sheet}
      {props.notes}
      {amount && <Amount amount={amount} layout={layout} click={props.click} />}
      <div class="choices">
        <div class="buttons">{buttonsOf(inRow, words)}</div>
        {buttonsOf(
          buttons.filter(({ flags }) => flags?.aside),
          words,
        )}
      </div>
      <slot name="dock" />
      {/* A screen reader hears the prompt only when it is for this player, so that waiting is quiet. */}
      <p class="spoken" role="status">
        {(sheet || refusal || hasMoves) && spoken(`${status} ${hint?.text ?? ''}`, words)}
      </p>
    </div>
  );
}
