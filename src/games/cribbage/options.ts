import * as v from 'valibot';
import type { OptionRules } from '../../index.js';

/** The options of Cribbage. */
export interface CribbageOptions {
  /** The first to reach this total wins. */
  target: 61 | 121;
  /** Whether players count their own hands in the show, and the opponent pegs what they miss. */
  muggins: boolean;
}

export const options: OptionRules<CribbageOptions, never> = {
  defaults: { target: 121, muggins: false },
  schema: v.object({ target: v.picklist([61, 121]), muggins: v.boolean() }),
};
