// What a round was worth to a seat. Partners are one side, and any other seat is a side by itself.
import { leadOfSide } from '../../bots/lead.js';
import type { Seat } from '../../index.js';
import type { Setting } from '../../kit/definition/setting.js';
import { sideOf } from '../../kit/play/outcome.js';
import type { Position } from './position.js';

/** Each side once. */
export const sidesOf = (setting: Setting): (readonly Seat[])[] =>
  setting.seats.map((seat) => sideOf(setting, seat)).filter((side, seat) => side[0] === seat);

/** How far the seat's side is ahead, in a game that either the highest or the lowest score wins. */
export function leadOf(setting: Setting, scores: readonly number[] | null, seat: Seat): number {
  if (!scores) return 0;
  const lead = leadOfSide(scores, sideOf(setting, seat));
  return setting.definition.best === 'lowest' ? -lead : lead;
}

/** How a round came out. */
export class RoundResult {
  readonly #setting: Setting;
  readonly #scores: number[];
  /** Set if the round alone decided the game. Who wins a longer match hangs on earlier rounds too. */
  readonly #winners: readonly Seat[] | undefined;
  readonly #eliminated: readonly Seat[];

  /** Of a position whose round has ended, and which began with these totals. */
  constructor({ game, state }: Position, totalsBefore: readonly number[]) {
    const { setting, totals, ending, round, eliminated, out } = state;
    const isDecided = !ending?.isUnfinished && (round === 0 || ending?.winners);
    this.#setting = setting;
    this.#scores = totals.map((total, seat) => total - (totalsBefore[seat] as number));
    this.#winners = isDecided ? game.result(state)?.winners : undefined;
    this.#eliminated = (eliminated.at(-1) ?? [])
      .map(({ seat }) => seat)
      .filter((seat) => out.includes(seat));
  }

  lead(seat: Seat): number {
    return leadOf(this.#setting, this.#scores, seat);
  }

  /** The side's share of the win: of the game if the round decided it, and else of the round. */
  win(seat: Seat): number {
    const sides = sidesOf(this.#setting);
    const best = Math.max(...sides.map(([first = 0]) => this.lead(first)));
    const won = sides.filter((side) =>
      side.some((member) => this.#winners?.includes(member) ?? this.lead(member) === best),
    );
    return won.some((side) => side.includes(seat)) ? 1 / won.length : 0;
  }

  /**
   * The lead in units of `scale`. A game may have winners and no scores, so a round that decides it adds the win, as
   * standard deviations above an even share. One that puts the side out of a match takes off 1.
   */
  reward(seat: Seat, scale: number): number {
    const lead = this.lead(seat) / scale;
    if (this.#winners) {
      const even = 1 / Math.max(2, sidesOf(this.#setting).length);
      return lead + (this.win(seat) - even) / Math.sqrt(even * (1 - even));
    }
    const isOut = sideOf(this.#setting, seat).every((member) => this.#eliminated.includes(member));
    return isOut ? lead - 1 : lead;
  }
}
