// The games that a learner is judged on. Tuning on these would spoil the measure.
import { provingGame, type ProvingGame } from '../proving-game.js';
import { fanTan, fanTanPlayer } from './fan-tan.js';
import { houseSale, houseSalePlayer } from './house-sale.js';
import { plunder, plunderPlayer } from './plunder.js';
import { sixthCard, sixthCardPlayer } from './sixth-card.js';

export const GAMES: ProvingGame[] = [
  provingGame(sixthCard, 4, sixthCardPlayer),
  provingGame(houseSale, 3, houseSalePlayer),
  provingGame(fanTan, 4, fanTanPlayer),
  provingGame(plunder, 2, plunderPlayer),
];
