// Ranks and claims in words, as params for the log and the table.
import type { Rank } from '../../index.js';

interface Phrase {
  text: string;
  params: Record<string, string | number | Phrase>;
}

const ONE =
  '{rank, select, 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} 10 {ten} J {jack} Q {queen} K {king} other {ace}}';
const MANY =
  '{rank, select, 2 {twos} 3 {threes} 4 {fours} 5 {fives} 6 {sixes} 7 {sevens} 8 {eights} 9 {nines} 10 {tens} J {jacks} Q {queens} K {kings} other {aces}}';

/** Such as "kings". */
export const rankInWords = (rank: Rank): Phrase => ({ text: MANY, params: { rank } });

/** Such as "two kings". */
export const claimInWords = (count: number, rank: Rank): Phrase => ({
  text: '{count, plural, =1 {one} =2 {two} =3 {three} =4 {four} other {#}} {cards}',
  params: { count, cards: { text: count === 1 ? ONE : MANY, params: { rank } } },
});
