import type { Learnt } from '../model.js';
import { Net } from '../net/net.js';
import { Policy } from './policy.js';

/** Room for the features of one decision among a thousand moves. */
const LIST_LENGTH = 2 ** 17;

/** A policy that only plays. */
export function loadPolicy({ weights, paths }: Learnt): Policy {
  const net = new Net({ rows: weights.keys.length, listLength: LIST_LENGTH }, null);
  net.load(weights);
  return new Policy(net, paths);
}
