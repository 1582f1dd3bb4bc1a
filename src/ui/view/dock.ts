// The strip that always stays in view: the latest news, the prompt, and the buttons.
import type { Click, Layout } from '../../look/types.js';
import type { PlayerState } from '../player-state.js';
import type { TableTexts } from '../texts.js';
import { drawAmount } from './amount.js';
import { classes, part, type Child, type Part } from './patch.js';
import { aboutSeats, drawScoreSheet, verdictOf } from './score-sheet.js';
import { spoken, withCards } from './text.js';

export interface DockActions {
  click(click: Click): void;
  goOn(): void;
  /** Undefined where other people set the pace, and once it has been used. */
  skip: (() => void) | undefined;
}

/** What a table on a server adds. */
export interface DockExtras {
  notes: Child[];
  buttons: Child[];
}

export const button = (label: string, onClick: () => void, words: TableTexts, flags = {}): Part =>
  part(
    'button',
    // A button that comes to mean something else is another element, so a click that began on the old one is lost.
    { key: label, class: classes({ button: true, ...flags }), onClick },
    ...withCards(label, words),
  );

function promptOf({ snapshot, frame }: PlayerState, layout: Layout, words: TableTexts): string {
  if (snapshot.legalMoves.length > 0 || snapshot.view === null)
    return layout.prompt ?? words.yourTurn;
  if (layout.seats[snapshot.seat ?? -1]?.out) return words.youAreOut;
  const awaited = [...layout.seats.keys()].filter(
    (seat) => layout.seats[seat]?.mustMove && seat !== snapshot.seat,
  );
  if (frame.still || awaited.length === 0) return '…';
  const values = aboutSeats(awaited, snapshot, words);
  return words.fill(awaited.length > 1 ? words.waiting : words.thinking, {
    ...values,
    name: values.names ?? '',
  });
}

function buttonsOf(
  player: PlayerState,
  layout: Layout,
  words: TableTexts,
  actions: DockActions,
): Child[] {
  const { snapshot, frame, picked, hint } = player;
  if (snapshot.result || snapshot.view === null) return [];
  if (snapshot.legalMoves.length === 0) {
    const isOnlooker = layout.seats[snapshot.seat ?? -1]?.out ?? snapshot.seat === null;
    return [
      frame.roundEnd && button(words.goOn, actions.goOn, words, { primary: true }),
      isOnlooker && actions.skip && button(words.skip, actions.skip, words),
    ];
  }
  return [
    ...(layout.buttons ?? []).map(({ label, click, primary }) => {
      const hinted =
        hint && 'play' in click && JSON.stringify(click.play) === JSON.stringify(hint.move);
      return button(label, () => actions.click(click), words, { move: true, primary, hinted });
    }),
    picked.length > 0 && button(words.cancel, () => actions.click({ pick: [] }), words),
  ];
}

export function drawDock(
  player: PlayerState,
  layout: Layout,
  words: TableTexts,
  scoreInWords: (score: number) => string,
  actions: DockActions,
  extras?: DockExtras,
): Part {
  const { snapshot, frame, hint, log, refusal } = player;
  const hasSheet = Boolean(snapshot.result ?? frame.roundEnd);
  const status = hasSheet
    ? verdictOf(snapshot, frame.roundEnd, words)
    : (refusal ?? promptOf(player, layout, words));
  const news =
    hint?.text ?? (frame.lines.length > 0 ? frame.lines.slice(-3).join(' ') : log.at(-1)?.text);
  const buttons = [...buttonsOf(player, layout, words, actions), ...(extras?.buttons ?? [])];
  const amount = snapshot.legalMoves.length > 0 && layout.amount;
  const secondsLeft = frame.still
    ? null
    : snapshot.deadline && Math.max(0, Math.ceil((snapshot.deadline - Date.now()) / 1000));

  return part(
    'div',
    {
      key: 'dock',
      class: classes({ dock: true, crowded: amount || buttons.filter(Boolean).length > 4 }),
    },
    !hasSheet &&
      part(
        'p',
        { key: 'news', class: classes({ news: true, hint }) },
        ...withCards(news ?? '', words),
      ),
    part(
      'p',
      {
        key: 'status',
        class: classes({ status: true, refusal: refusal && !hasSheet, verdict: hasSheet }),
        tabindex: -1,
      },
      ...withCards(status, words),
      secondsLeft !== null &&
        part(
          'span',
          { key: 'clock', class: 'clock' },
          ` ${words.fill(words.seconds, { count: secondsLeft })}`,
        ),
    ),
    hasSheet && drawScoreSheet(snapshot, frame.roundEnd, words, scoreInWords),
    ...(extras?.notes ?? []),
    amount && drawAmount(amount, layout, actions.click),
    part('div', { key: 'buttons', class: 'buttons' }, ...buttons),
    // A screen reader hears the prompt only when it is for this player, so that waiting is quiet.
    part(
      'p',
      { key: 'spoken', class: 'spoken', role: 'status' },
      (hasSheet || Boolean(refusal) || snapshot.legalMoves.length > 0) &&
        spoken(`${status} ${hint?.text ?? ''}`, words),
    ),
  );
}
