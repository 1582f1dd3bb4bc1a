import type { Rank } from '../../index.js';
import type { Phrase } from '../common/phrases.js';
import { nameOfRank } from '../common/rank-names.js';

/** Such as "two kings", as a param of a message. */
export const claimInWords = (count: number, rank: Rank): Phrase => ({
  text: '{count, plural, =1 {one} =2 {two} =3 {three} =4 {four} other {#}} {cards}',
  params: { count, cards: nameOfRank(rank, count) },
});
