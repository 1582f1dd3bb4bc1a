// The games that a learner is judged on. Tuning on these would spoil the measure.
import type { ProvingGame } from '../proving-game.js';

export const GAMES: ProvingGame[] = [];
