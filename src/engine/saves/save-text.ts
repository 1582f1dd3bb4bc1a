import { messageOf } from '../../errors.js';
import { refuseAt } from '../input/read.js';
import { MAX_TEXT_LENGTH, SAVE, refuseLength, requireTextWithinLimits } from './limits.js';

/** A character of a JavaScript string takes this many bytes of UTF-8 at most. */
const MAX_BYTES_A_CHARACTER = 3;

function isBytes(value: unknown): value is ArrayBufferView | ArrayBuffer {
  try {
    return ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
  } catch {
    // `instanceof` throws for a revoked proxy.
    return false;
  }
}

/** A save as a value, from any of the forms that stores give it back in. */
export function decodeSave(saved: unknown): unknown {
  const value = isBytes(saved) ? decodeUtf8(saved) : saved;
  if (typeof value !== 'string') return value;
  const parsed = parseSaveText(value);
  // A store that writes JSON encodes the text of a save a second time.
  return typeof parsed === 'string' ? parseSaveText(parsed) : parsed;
}

function decodeUtf8(bytes: ArrayBufferView | ArrayBuffer): string {
  if (bytes.byteLength > MAX_BYTES_A_CHARACTER * MAX_TEXT_LENGTH) refuseLength();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes as Uint8Array);
  } catch (cause) {
    refuseAt(SAVE, [], 'is cut off, or is not UTF-8', { cause });
  }
}

export function parseSaveText(text: string): unknown {
  requireTextWithinLimits(text);
  try {
    // Trimming also takes off a byte-order mark.
    return JSON.parse(text.trim());
  } catch (cause) {
    refuseAt(SAVE, [], `is cut off, or is not JSON (${messageOf(cause)})`, { cause });
  }
}
