// The seats around a table, with seat 0 at the bottom and the others clockwise from it.
import type { ComponentChildren, VNode } from 'preact';
import { avatarOf } from '../../../ui/faces/avatar.js';
import type { TableDescription } from '../../../online/client/index.js';
import { useApp } from '../../context.js';
import { singleClick } from '../../../ui/input/single-click.js';

export interface ShownSeat {
  name: string;
  bot: boolean;
  notes?: string[];
  isOwn?: boolean;
  isReady?: boolean;
  /** What a tap on it does. */
  take?: () => void;
  /** The opener's button beneath it. */
  extra?: { label: string; run(): void };
}

interface Props {
  seats: readonly ShownSeat[];
  teams: TableDescription['teams'];
  /** What lies on the felt. */
  children?: ComponentChildren;
}

/** In a grid of three columns, whose first and last rows have one seat each. */
function areaOf(seat: number, count: number): string {
  const side = Math.floor((count - 1) / 2);
  const bottom = Math.max(1, side) + 2;
  if (seat === 0) return `${bottom} / 2`;
  if (seat <= side) return `${bottom - seat} / 1`;
  return seat === count / 2 ? '1 / 2' : `${bottom - (count - seat)} / 3`;
}

function Place({ shown, seat, team }: { shown: ShownSeat; seat: number; team: number }): VNode {
  const { say, book } = useApp();
  const { name, bot, notes = [], take, extra } = shown;
  const details = [team >= 0 && say('team', { n: team + 1 }), bot && say('bot'), ...notes].filter(
    Boolean,
  );
  const drawAvatar = (element: Element | null): void => {
    if (element && !element.firstChild && name) element.append(avatarOf(name));
  };
  const face = (
    <>
      <i key={name} class="face" aria-hidden="true" ref={drawAvatar} />
      <b dir="auto">{name ? book.seatName(seat, name) : say(take ? 'sitHere' : 'freeSeat')}</b>{' '}
      <small>
        {details.map((detail) => (
          <span>{detail} </span>
        ))}
      </small>
      {take && name && <small class="offer"> {say('sitHere')}</small>}
    </>
  );
  return (
    <>
      {take ? (
        <button type="button" class="place" onClick={singleClick(take)}>
          {face}
        </button>
      ) : (
        <div class="place">{face}</div>
      )}
      {extra && (
        <button key={extra.label} type="button" class="quiet" onClick={singleClick(extra.run)}>
          {extra.label}
        </button>
      )}
    </>
  );
}

export function SeatMap({ seats, teams, children }: Props): VNode {
  const rows = Math.max(1, Math.floor((seats.length - 1) / 2));
  return (
    <div class="seat-map" role="group" aria-label={useApp().say('seats')}>
      <div class="cloth" style={{ gridArea: `2 / 2 / span ${rows}` }}>
        {children}
      </div>
      {seats.map((shown, seat) => {
        const team = teams?.some(({ length }) => length > 1)
          ? teams.findIndex((own) => own.includes(seat))
          : -1;
        const flags = [shown.name === '' && 'free', shown.isOwn && 'own', shown.isReady && 'ready'];
        return (
          <div
            key={seat}
            class={flags.filter(Boolean).join(' ')}
            data-seat={seat}
            data-team={team}
            style={{ gridArea: areaOf(seat, seats.length) }}
          >
            <Place shown={shown} seat={seat} team={team} />
          </div>
        );
      })}
    </div>
  );
}
