// What the dock asks of the player: its prompt and its buttons.
import type { Click, Layout, Look } from '../../../look/types.js';
import type { PlayerState } from '../../player-state.js';
import type { TableTexts } from '../../texts.js';
import { aboutSeats } from '../names.js';
import type { ButtonSpec } from './button.js';

export interface DockActions {
  click(click: Click): void;
  goOn(): void;
  /** Each is undefined while it is not on offer. */
  skip: (() => void) | undefined;
  letPass: (() => void) | undefined;
  playAgain: (() => void) | undefined;
}

export function promptOf(player: PlayerState, layout: Layout, words: TableTexts): string {
  const { snapshot, frame } = player;
  if (player.pending) return words.sending;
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

/** Whether the player may move, but the game does not wait for them. */
export const isChance = ({ snapshot }: PlayerState, layout: Layout): boolean =>
  snapshot.legalMoves.length > 0 && layout.seats[snapshot.seat ?? -1]?.mustMove === false;

const makes = (click: Click, move: unknown): boolean =>
  'play' in click && JSON.stringify(click.play) === JSON.stringify(move);

/** A chance is short, so if it is of one move, one button makes all of that. */
function moveButtonsOf(
  player: PlayerState,
  layout: Layout,
  look: Look,
): Required<Layout>['buttons'] {
  const { snapshot } = player;
  const [play, another] = snapshot.legalMoves;
  if (!isChance(player, layout) || another !== undefined || layout.amount)
    return layout.buttons ?? [];
  return [{ label: look.words.move(play, snapshot), click: { play }, primary: true }];
}

export function choicesOf(
  player: PlayerState,
  layout: Layout,
  look: Look,
  words: TableTexts,
  actions: DockActions,
): ButtonSpec[] {
  const { snapshot, frame, picked, hint } = player;
  const offering = (label: string, press?: () => void, primary = false): ButtonSpec[] =>
    press ? [{ label, press, flags: { primary } }] : [];
  if (snapshot.view === null) return [];
  if (snapshot.result) return offering(words.playAgain, actions.playAgain, true);
  if (snapshot.legalMoves.length === 0) {
    const isOut = layout.seats[snapshot.seat ?? -1]?.out;
    const skip = (isOut ?? snapshot.seat === null) ? actions.skip : undefined;
    // One who is out has no next round, but may watch it.
    const goOn = frame.roundEnd && actions.goOn;
    if (isOut) return [...offering(words.skip, skip, true), ...offering(words.watchOn, goOn)];
    return [...offering(words.goOn, goOn, true), ...offering(words.skip, skip)];
  }
  const moves = moveButtonsOf(player, layout, look).map(({ label, click, primary, aside }) => ({
    label,
    press: () => actions.click(click),
    flags: { move: true, primary, aside, hinted: hint && makes(click, hint.move) },
  }));
  if (actions.letPass) return [...moves, ...offering(words.letPass, actions.letPass)];
  const cancel = picked.length > 0 ? () => actions.click({ pick: [] }) : undefined;
  return [...moves, ...offering(words.cancel, cancel)];
}
