import type { GameTypes, Rules } from '../../index.js';

/** Two, or the nearest number that the game allows. */
export const usualPlayers = ({ players }: Rules<GameTypes>): number =>
  Math.max(players.min, Math.min(2, players.max));
