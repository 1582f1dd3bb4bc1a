import type { JSX } from 'preact';

/** A bar that runs out at the deadline. It is made anew when that moves. */
export function Countdown({ deadline }: { deadline: number }): JSX.Element {
  const start = (bar: HTMLElement | null): void => {
    if (!bar || bar.style.animationDuration) return;
    bar.style.animationDuration = `${Math.max(0, deadline - Date.now())}ms`;
  };
  return <div key={deadline} class="countdown" part="countdown" aria-hidden="true" ref={start} />;
}
