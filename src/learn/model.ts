// A model as it is stored. Each row of weights is 69 bytes: its key, little-endian; a byte that gives the size of its
// steps; and 64 signed bytes, each a number of steps. The rows of the two heads come first.
import { readFields, refuseAt, requireType, type Subject } from '../engine/input/read.js';
import { quote } from '../errors.js';
import { fromBase64, toBase64 } from './base64.js';
import type { SeatPaths } from './features/variables.js';
import { WIDTH } from './net/kernels.js';
import { keyOf } from './net/keys.js';
import type { Weights } from './net/net.js';
import { FIRST_FEATURE } from './net/row-table.js';

/** What `trainBot` has learnt of a game. It is plain JSON, of 300 kB at most. Its other fields are private. */
export interface Model {
  /** The form of the model, which is 1. */
  readonly format: number;
  /** The game's id. */
  readonly game: string;
  /** The version of the rules that it was trained on. */
  readonly version: number;
}

/** A model, ready for use. */
export interface Learnt {
  weights: Weights;
  paths: SeatPaths;
  /** The critic's unit, in points. */
  scale: number;
}

const FORMAT = 1;
const MODEL: Subject = { code: 'invalid-model', name: 'model' };
const MOST_BYTES = 300_000;
const ROW_BYTES = 5 + WIDTH;

const stepOf = (byte: number): number => 2 ** (byte / 8 - 24);
const byteOf = (step: number): number =>
  Math.min(255, Math.max(0, Math.ceil(8 * (Math.log2(step) + 24))));

/** Finds any change to the fields that the bot reads. It is no guard against a forger. */
const checksumOf = ({ scale, seats, bySeat, weights }: Record<string, unknown>): number =>
  keyOf(JSON.stringify([scale, seats, bySeat, weights])) >>> 0;

/** `rows` are the features' rows, the most needed first. As many are kept as fit. */
export function writeModel(
  game: { id: string; version?: number },
  { weights: { keys, numbers }, paths, scale }: Learnt,
  rows: readonly number[],
): Model {
  const about = { format: FORMAT, game: game.id, version: game.version ?? 1, scale, ...paths };
  const room = MOST_BYTES - new TextEncoder().encode(JSON.stringify(about, null, 2)).length - 100;
  const kept = [...Array(FIRST_FEATURE).keys(), ...rows].slice(0, (room * 3) / 4 / ROW_BYTES);
  const bytes = new DataView(new ArrayBuffer(kept.length * ROW_BYTES));
  kept.forEach((row, index) => {
    const at = index * ROW_BYTES;
    const values = numbers.subarray(row * WIDTH, (row + 1) * WIDTH);
    const byte = byteOf(values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127);
    const step = stepOf(byte);
    bytes.setInt32(at, keys[row] as number, true);
    bytes.setUint8(at + 4, byte);
    values.forEach((value, i) => bytes.setInt8(at + 5 + i, Math.round(value / step)));
  });
  const fields = { ...about, weights: toBase64(new Uint8Array(bytes.buffer)) };
  return { ...fields, checksum: checksumOf(fields) } as Model;
}

/** Checks a model from outside. It may be for another version of the rules, but not for another game. */
export function readModel(given: unknown, gameId: string): Learnt {
  const fields = readFields(given, MODEL);
  const { format, game, scale, seats, bySeat, weights } = fields;
  if (format === undefined && 'default' in fields)
    refuseAt(MODEL, [], 'is a module: pass its default export');
  requireType('format', format, 'number', MODEL);
  if (format !== FORMAT) {
    const problem = (format as number) > FORMAT ? 'which needs a later cardtable' : 'which is none';
    refuseAt(MODEL, [], `is of format ${format as number}, ${problem}`);
  }
  if (game !== gameId) refuseAt(MODEL, [], `is for the game ${quote(game)}, not ${quote(gameId)}`);
  requireType('weights', weights, 'string', MODEL);
  if ((weights as string).length > MOST_BYTES) refuseAt(MODEL, [], 'is larger than 300 kB');
  for (const [name, paths] of Object.entries({ seats, bySeat })) {
    if (!Array.isArray(paths) || paths.length > MOST_BYTES || paths.some(isNoPath))
      refuseAt(MODEL, [name], 'must be a list of names of variables');
  }
  if (typeof scale !== 'number' || !(scale > 0) || fields.checksum !== checksumOf(fields))
    refuseAt(MODEL, [], 'is damaged: it is not as it was written');
  return { weights: readRows(weights as string), paths: { seats, bySeat } as SeatPaths, scale };
}

const isNoPath = (path: unknown): boolean => typeof path !== 'string' || path.length > 1000;

function readRows(text: string): Weights {
  const count = (text.length * 3) / 4 / ROW_BYTES;
  if (!Number.isInteger(count) || count < FIRST_FEATURE || !/^[A-Za-z0-9+/]*$/.test(text))
    refuseAt(MODEL, ['weights'], 'is damaged: it is not whole rows in base64');
  const bytes = new DataView(fromBase64(text).buffer);
  const [keys, numbers] = [new Int32Array(count), new Float32Array(count * WIDTH)];
  for (let row = 0; row < count; row++) {
    const at = row * ROW_BYTES;
    const step = stepOf(bytes.getUint8(at + 4));
    keys[row] = bytes.getInt32(at, true);
    for (let i = 0; i < WIDTH; i++) numbers[row * WIDTH + i] = step * bytes.getInt8(at + 5 + i);
  }
  return { keys, numbers };
}
