import type { JSX } from 'preact';
import { avatarOf } from '../../faces/avatar.js';
import { classes } from '../text.js';

/** A seat's picture. With a deadline, the ring round it runs out. */
export function Avatar({ name, deadline }: { name: string; deadline?: number }): JSX.Element {
  const fill = (span: Element | null): void => {
    if (span && !span.firstChild && name) span.append(avatarOf(name));
  };
  const start = (ring: SVGElement | null): void => {
    if (ring && deadline)
      ring.style.animationDuration ||= `${Math.max(0, deadline - Date.now())}ms`;
  };
  return (
    <div class={classes({ avatar: true, timed: deadline })} part="avatar" aria-hidden="true">
      <div key={name} ref={fill} />
      {deadline && (
        <svg key={deadline} viewBox="-20 -20 40 40">
          <circle r="21" pathLength="1" transform="rotate(-90)" ref={start} />
        </svg>
      )}
    </div>
  );
}
