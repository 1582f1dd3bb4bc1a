// What a frame sounds like. It goes only by what the frame shows, so it tells of no hidden card.
import { playSound } from '../sound.js';
import type { Frame } from './frames.js';

export const isWon = ({ snapshot: { result, seat } }: Frame): boolean =>
  seat !== null && result?.winners.includes(seat) === true;

export function playSoundsOf(frame: Frame, before: Frame): void {
  const { transfers, hasShuffle, snapshot } = frame;
  const dealt = transfers.flatMap(({ cause, cards }) => (cause === 'deal' ? cards : []));
  const hasMoves = ({ still, snapshot: shown }: Frame): boolean =>
    !still && shown.legalMoves.length > 0;
  if (hasShuffle) playSound('shuffle');
  if (dealt.length > 0) playSound('deal', dealt.length);
  else if (transfers.length > 0) playSound('play');
  if (snapshot.seats.length > 1 && hasMoves(frame) && !hasMoves(before)) playSound('turn');
  if (isWon(frame) && !isWon(before)) playSound('win');
}
