// The log keeps a digest of what the seats are shown. If a replay gives another, the rules have been changed under the game.
import { createHash } from 'node:crypto';
import { canonicalJson } from '../../../engine/json.js';
import { withoutKitMemory } from '../../deal/kit-fields.js';

/** It covers what a witness covers of a view, which no release of the library may change. Logs hold it, so it must never change either. */
export const digestOfViews = (views: readonly unknown[], isKit: boolean): string =>
  createHash('sha256')
    .update(canonicalJson(isKit ? views.map(withoutKitMemory) : views))
    .digest('base64url')
    .slice(0, 8);
