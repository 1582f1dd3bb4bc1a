// The kernels in WebAssembly, where that may run.
import { fromBase64 } from '../base64.js';
import { WIDTH, plainKernels, type Kernels, type Size } from './kernels.js';
import { SIMD_KERNELS } from './simd.generated.js';

/** The bytes before this are the module's own. */
const FIRST_ROW = 2048;
const PAGE_BYTES = 65_536;

let compiled: WebAssembly.Module | undefined;

export function simdKernels({ rows, listLength, learns }: Size): Kernels {
  compiled ??= new WebAssembly.Module(fromBase64(SIMD_KERNELS));
  const plane = 4 * rows * WIDTH;
  const list = FIRST_ROW + (learns ? 4 * plane : plane);
  const memory = new WebAssembly.Memory({
    initial: Math.ceil((list + 4 * listLength) / PAGE_BYTES),
  });
  const { exports } = new WebAssembly.Instance(compiled, {
    env: { memory },
    kernels: { plane, list },
  });
  return {
    ...(exports as unknown as Kernels),
    numbers: new Float32Array(memory.buffer, FIRST_ROW, (list - FIRST_ROW) / 4),
    list: new Int32Array(memory.buffer, list, listLength),
  };
}

export function fastestKernels(size: Size): Kernels {
  try {
    return simdKernels(size);
  } catch {
    // A page's security policy may forbid WebAssembly, and Safari has SIMD only from 16.4.
    return plainKernels(size);
  }
}
