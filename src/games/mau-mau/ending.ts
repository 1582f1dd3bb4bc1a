// Why a game of Mau Mau ended.
import type { GameResult, Seat } from '../../index.js';
import type { Message } from '../../words/wording.js';
import type { MauMauMatchView } from './match-types.js';
import { seatsStillIn } from './play/score-sheet.js';
import type { MauMauView } from './types.js';
import { TEXTS } from './words/texts.js';

export function whyEnded(
  view: MauMauView | MauMauMatchView,
  { reason, scores, ranking }: GameResult,
): Message {
  const texts = TEXTS.ending;
  const seatAt = (place: number): { seat: Seat } => ({ seat: ranking.at(place)?.[0] as Seat });
  if ('rounds' in view) {
    const { limit } = view.options;
    const [seat, another] = seatsStillIn(scores, limit);
    if (another !== undefined) return [texts.lastRound, { n: view.rounds.length }];
    return seat === undefined
      ? [texts.allOverLimit, { limit }]
      : [texts.oneLeft, { who: { seat }, limit }];
  }
  if (reason === 'finished')
    return view.options.forPlaces
      ? [texts.lastWithCards, { who: seatAt(-1) }]
      : [texts.wentOut, { who: seatAt(0) }];
  const { moveCount: n } = view;
  return n !== undefined && n === view.options.stalemateAfter
    ? [texts.stalemate, { n }]
    : texts.blocked;
}
