// The panel that the tool bar opens. On a wide table it is always there.
import type { JSX } from 'preact';
import type { RoundEnd } from '../../../look/types.js';
import type { PlayerState } from '../../player-state.js';
import type { TableTexts } from '../../texts.js';
import { Button } from '../dock/button.js';
import { ScoreTable, type SheetProps } from '../dock/score-sheet.js';
import { classes, spoken, withCards } from '../text.js';
import { PreferencesForm, type PreferencesProps } from './preferences-form.js';

export type Page = 'log' | 'help' | 'scores' | 'settings';

/** A screen reader is told no more lines of one move than this. */
const MOST_SPOKEN = 8;

export interface PanelProps {
  player: PlayerState;
  words: TableTexts;
  /** The one that the player has opened. */
  page: Page | undefined;
  /** The one that a wide table shows meanwhile. */
  restingPage: Page;
  open(page: Page | undefined): void;
  help: readonly string[];
  /** The rounds that have ended, from the first. It is undefined until one has. */
  rounds: (() => RoundEnd[]) | undefined;
  sheet: SheetProps;
  preferences: PreferencesProps;
}

function Log({ player, words, rounds, open }: PanelProps): JSX.Element {
  const firstNew = player.log.length - player.news.length;
  const lines = player.log.map(({ id, text }, index) => (
    <li key={id} class={classes({ recent: index >= firstNew })}>
      {withCards(text, words)}
    </li>
  ));
  return (
    <>
      {rounds && (
        <Button spec={{ label: words.scores, press: () => open('scores') }} words={words} />
      )}
      <ol>{lines.reverse()}</ol>
    </>
  );
}

function Rounds({ rounds, sheet, words }: PanelProps): JSX.Element {
  const snapshot = { ...sheet.snapshot, result: null };
  const sheets = (rounds?.() ?? []).map((round, index, all) => (
    <details key={index} open={index === all.length - 1}>
      <summary>{words.fill(words.roundNumber, { round: index + 1 })}</summary>
      {round.headline && <p>{withCards(round.headline, words)}</p>}
      <ScoreTable {...sheet} snapshot={snapshot} round={round} />
    </details>
  ));
  return <>{sheets.reverse()}</>;
}

const PAGES: Record<Page, (props: PanelProps) => JSX.Element> = {
  log: Log,
  scores: Rounds,
  settings: ({ preferences }) => <PreferencesForm {...preferences} />,
  help: ({ help, words }) => (
    <>
      {help.map((text) => (
        <p>{withCards(text, words)}</p>
      ))}
    </>
  ),
};

export function Panel(props: PanelProps): JSX.Element {
  const { player, words, page } = props;
  const { log, frame } = player;
  const shown = page ?? props.restingPage;
  const Content = PAGES[shown];
  const news = log.slice(log.length - Math.min(frame.lines.length, MOST_SPOKEN));
  return (
    <>
      <div class={classes({ panel: true, open: page, 'with-log': shown === 'log' })} part="panel">
        <div key={shown} class="pages" role="group" aria-label={words[shown]} tabIndex={0}>
          <Content {...props} />
        </div>
        <Button spec={{ label: words.close, press: () => props.open(undefined) }} words={words} />
      </div>
      <div class="spoken" aria-live="polite">
        {news.map(({ id, text }) => (
          <p key={id}>{spoken(text, words)}</p>
        ))}
      </div>
    </>
  );
}
