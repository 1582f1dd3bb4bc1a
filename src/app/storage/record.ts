// How the player has done in each game, against bots or alone.
import { read, write } from './browser-storage.js';

const PREFIX = 'cardtable:record:';

export interface Tally {
  played: number;
  won: number;
  /** Wins since the last game that was not won. */
  streak: number;
  bestStreak: number;
}

export function tallyOf(gameId: string): Tally {
  const stored = Object(read(PREFIX + gameId)) as Tally;
  const count = (name: keyof Tally): number =>
    Number.isSafeInteger(stored[name]) ? Math.max(0, stored[name]) : 0;
  return {
    played: count('played'),
    won: count('won'),
    streak: count('streak'),
    bestStreak: count('bestStreak'),
  };
}

export function countResult(gameId: string, isWin: boolean): void {
  const before = tallyOf(gameId);
  const streak = isWin ? before.streak + 1 : 0;
  write(PREFIX + gameId, {
    played: before.played + 1,
    won: before.won + Number(isWin),
    streak,
    bestStreak: Math.max(streak, before.bestStreak),
  });
}
