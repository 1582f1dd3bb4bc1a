// A card on the felt, and the buttons that cards, zones and seats become when they can be clicked.
import type { ComponentChildren, JSX } from 'preact';
import { HIDDEN } from '../../../index.js';
import type { CardLayout, Click } from '../../../look/types.js';
import type { CardBox } from '../../geometry/cards.js';
import { classes } from '../text.js';
import { styleOf, type Canvas } from './canvas.js';

interface ControlProps {
  canvas: Canvas;
  of: { click?: Click; selected?: boolean };
  /** What a screen reader says of it, piece by piece. */
  name: (string | false | undefined)[];
  /** What a tap on it means to the player. The guard against slips compares these. */
  means: string;
  flags: Record<string, unknown>;
  style?: string;
  code?: string;
  children?: ComponentChildren;
}

/** Tab stops only at those that lead to a move, and arrow keys reach all. */
export function Control(props: ControlProps): JSX.Element {
  const { canvas, name, flags } = props;
  const { click = {}, selected } = props.of;
  const { offered } = click;
  const label = [...name, offered && canvas.words.offered, flags.hinted && canvas.words.hinted];
  const names = classes({ ...flags, offered, selected });
  return (
    <button
      class={names}
      part={names}
      style={props.style}
      data-card={props.code}
      data-means={selected ? `${props.means}, picked` : props.means}
      aria-pressed={selected || undefined}
      tabIndex={offered || selected ? 0 : -1}
      onClick={() => canvas.onClick(click)}
    >
      {props.children}
      <span class="spoken">{label.filter(Boolean).join(', ')}</span>
    </button>
  );
}

interface CardProps {
  canvas: Canvas;
  card: CardLayout;
  box: CardBox;
  width: number;
  isLifted: boolean;
  isInOwnHand: boolean;
}

export function Card({ canvas, card, box, width, isLifted, isInOwnHand }: CardProps): JSX.Element {
  const { faces, words } = canvas;
  const { code, remembered } = card;
  const fresh = isInOwnHand && canvas.fresh.has(code);
  const flags = {
    card: true,
    remembered,
    fresh,
    lifted: isLifted,
    pending: canvas.pending.has(code),
    lit: canvas.callouts.some(({ cards }) => cards?.includes(code)),
    hinted: card.click && canvas.hinted.has(code),
  };
  const name = [faces.nameOf(code), remembered && words.remembered, fresh && words.newCard];
  const style = `${styleOf(box)}${box.degrees ? `;rotate:${box.degrees}deg` : ''}${box.layer ? `;z-index:${box.layer}` : ''}`;
  // A face is plain DOM, which is made once.
  const fill = (span: Element | null): void => {
    if (span && !span.firstChild) span.append(faces.make(code, width));
  };
  const face = (
    <span key={faces.versionAt(width)} class="face" part="face" aria-hidden="true" ref={fill} />
  );
  if (card.click)
    return (
      <Control {...{ canvas, name, flags, style, code }} of={card} means={code}>
        {face}
      </Control>
    );
  const picture =
    code === HIDDEN
      ? { 'aria-hidden': true }
      : { role: 'img' as const, 'aria-label': name.filter(Boolean).join(', ') };
  return (
    <span class={classes(flags)} part={classes(flags)} style={style} data-card={code} {...picture}>
      {face}
    </span>
  );
}
