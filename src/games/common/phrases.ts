import type { Wording } from '../../index.js';

/** A message as a param of another. */
export interface Phrase {
  text: string;
  params: Exclude<Wording, string>[1];
}
