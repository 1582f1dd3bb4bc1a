// The table's styles. They live in its shadow root, so they reach nothing else, and the page's own do not reach in.
import { DOCK } from './dock.js';
import { FELT } from './felt.js';
import { FRAME, SIZES } from './frame.js';

export const STYLES = FRAME + FELT + DOCK + SIZES;
