// The net's kernels in AssemblyScript, four numbers at a time. src/learn/net/kernels.ts says what each does, and has the
// same in JavaScript. `build-kernels.ts` compiles this file.

/** The bytes from a number to its gradient, from that to Adam's first moment, and from that to its second. */
declare const plane: usize;
/** Where the list of rows starts. */
declare const list: usize;

const ROW_BYTES: usize = 256;
const HIDDEN: usize = 32;
const VECTOR_BYTES: usize = 16;
const DOT_SHARE: f32 = 0.25;

// The optimiser takes the first 1,024 bytes to be unused. Two rows for a head's work come after them.
const INPUT: usize = 1024;
const INPUT_GRADIENT: usize = INPUT + ROW_BYTES;
const FIRST_ROW: usize = 2048;

// These are not arrow functions, which AssemblyScript would call through a table.
function addressOf(row: usize): usize {
  return FIRST_ROW + row * ROW_BYTES;
}

function listed(index: usize): usize {
  return addressOf(load<u32>(list + index * 4));
}

function sumOfLanes(vector: v128): f32 {
  const pairs = f32x4.add(vector, v128.shuffle<f32>(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function sum(out: usize, from: usize, to: usize): void {
  // Half a row at a time, which is as much as the registers hold.
  for (let half: usize = 0; half < ROW_BYTES; half += ROW_BYTES / 2) {
    let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a; // prettier-ignore
    for (let index = from; index < to; index++) {
      const row = listed(index) + half;
      a = f32x4.add(a, v128.load(row, 0));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
      e = f32x4.add(e, v128.load(row, 64));
      f = f32x4.add(f, v128.load(row, 80));
      g = f32x4.add(g, v128.load(row, 96));
      h = f32x4.add(h, v128.load(row, 112));
    }
    const target = addressOf(out) + half;
    v128.store(target, a, 0);
    v128.store(target, b, 16);
    v128.store(target, c, 32);
    v128.store(target, d, 48);
    v128.store(target, e, 64);
    v128.store(target, f, 80);
    v128.store(target, g, 96);
    v128.store(target, h, 112);
  }
}

export function sumBack(out: usize, from: usize, to: usize): void {
  const gradient = addressOf(out) + plane;
  for (let half: usize = 0; half < ROW_BYTES; half += ROW_BYTES / 2) {
    const a = v128.load(gradient + half, 0);
    const b = v128.load(gradient + half, 16);
    const c = v128.load(gradient + half, 32);
    const d = v128.load(gradient + half, 48);
    const e = v128.load(gradient + half, 64);
    const f = v128.load(gradient + half, 80);
    const g = v128.load(gradient + half, 96);
    const h = v128.load(gradient + half, 112);
    for (let index = from; index < to; index++) {
      const row = listed(index) + plane + half;
      v128.store(row, f32x4.add(a, v128.load(row, 0)), 0);
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
      v128.store(row, f32x4.add(e, v128.load(row, 64)), 64);
      v128.store(row, f32x4.add(f, v128.load(row, 80)), 80);
      v128.store(row, f32x4.add(g, v128.load(row, 96)), 96);
      v128.store(row, f32x4.add(h, v128.load(row, 112)), 112);
    }
  }
  for (let at: usize = 0; at < ROW_BYTES; at += VECTOR_BYTES)
    v128.store(gradient + at, f32x4.splat(0));
}

/** Leaves ReLU of the two rows' sum in `INPUT`, and gives their dot product. */
function join(state: usize, move: usize): f32 {
  let dot = f32x4.splat(0);
  for (let at: usize = 0; at < ROW_BYTES; at += VECTOR_BYTES) {
    const s = v128.load(state + at);
    const m = v128.load(move + at);
    v128.store(INPUT + at, f32x4.pmax(f32x4.add(s, m), f32x4.splat(0)));
    dot = f32x4.add(dot, f32x4.mul(s, m));
  }
  return sumOfLanes(dot);
}

export function head(first: usize, state: usize, move: usize): f32 {
  const dot = join(addressOf(state), addressOf(move));
  const last = addressOf(first + HIDDEN);
  const hidden = addressOf(move + 1);
  let output = f32x4.splat(0);
  for (let unit: usize = 0; unit < HIDDEN; unit += 4) {
    const weights = addressOf(first + unit);
    let a = f32x4.splat(0), b = a, c = a, d = a; // prettier-ignore
    for (let at: usize = 0; at < ROW_BYTES; at += VECTOR_BYTES) {
      const input = v128.load(INPUT + at);
      a = f32x4.add(a, f32x4.mul(input, v128.load(weights + at, 0)));
      b = f32x4.add(b, f32x4.mul(input, v128.load(weights + at, 256)));
      c = f32x4.add(c, f32x4.mul(input, v128.load(weights + at, 512)));
      d = f32x4.add(d, f32x4.mul(input, v128.load(weights + at, 768)));
    }
    // These shuffles sum the lanes of all four at once, each into a lane of its own.
    const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 1, 4, 5), v128.shuffle<f32>(a, b, 2, 3, 6, 7));
    const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 1, 4, 5), v128.shuffle<f32>(c, d, 2, 3, 6, 7));
    const sums = f32x4.add(
      v128.shuffle<f32>(ab, cd, 0, 2, 4, 6),
      v128.shuffle<f32>(ab, cd, 1, 3, 5, 7),
    );
    const active = f32x4.pmax(f32x4.add(sums, v128.load(last + unit * 4)), f32x4.splat(0));
    v128.store(hidden + unit * 4, active);
    output = f32x4.add(output, f32x4.mul(active, v128.load(last + (HIDDEN + unit) * 4)));
  }
  return sumOfLanes(output) + DOT_SHARE * dot;
}

function addTo(address: usize, amount: v128): void {
  v128.store(address, f32x4.add(v128.load(address), amount));
}

export function headBack(first: usize, stateRow: usize, moveRow: usize, gradient: f32): void {
  const state = addressOf(stateRow);
  const move = addressOf(moveRow);
  const last = addressOf(first + HIDDEN);
  const zero = f32x4.splat(0);
  join(state, move);
  for (let at: usize = 0; at < ROW_BYTES; at += VECTOR_BYTES) v128.store(INPUT_GRADIENT + at, zero);

  for (let unit: usize = 0; unit < HIDDEN; unit++) {
    const active = load<f32>(addressOf(moveRow + 1) + unit * 4);
    if (active <= 0) continue;
    const bias = last + unit * 4;
    const outputWeight = bias + HIDDEN * 4;
    const ofUnit = gradient * load<f32>(outputWeight);
    store<f32>(outputWeight + plane, load<f32>(outputWeight + plane) + gradient * active);
    store<f32>(bias + plane, load<f32>(bias + plane) + ofUnit);
    const weights = addressOf(first + unit);
    const scale = f32x4.splat(ofUnit);
    for (let at: usize = 0; at < ROW_BYTES; at += VECTOR_BYTES) {
      addTo(weights + plane + at, f32x4.mul(scale, v128.load(INPUT + at)));
      addTo(INPUT_GRADIENT + at, f32x4.mul(scale, v128.load(weights + at)));
    }
  }

  const ofDot = f32x4.splat(DOT_SHARE * gradient);
  for (let at: usize = 0; at < ROW_BYTES; at += VECTOR_BYTES) {
    const ofSum = v128.and(v128.load(INPUT_GRADIENT + at), f32x4.gt(v128.load(INPUT + at), zero));
    addTo(state + plane + at, f32x4.add(ofSum, f32x4.mul(ofDot, v128.load(move + at))));
    addTo(move + plane + at, f32x4.add(ofSum, f32x4.mul(ofDot, v128.load(state + at))));
  }
}

export function adam(row: usize, rate: f32, epsilon: f32): void {
  for (let at = addressOf(row); at < addressOf(row + 1); at += VECTOR_BYTES) {
    const gradient = f32x4.add(v128.load(at + plane), f32x4.splat(1e-12));
    const mean = f32x4.add(
      f32x4.mul(f32x4.splat(0.9), v128.load(at + 2 * plane)),
      f32x4.mul(f32x4.splat(0.1), gradient),
    );
    const square = f32x4.add(
      f32x4.mul(f32x4.splat(0.99), v128.load(at + 3 * plane)),
      f32x4.mul(f32x4.splat(0.01), f32x4.mul(gradient, gradient)),
    );
    const step = f32x4.div(
      f32x4.mul(f32x4.splat(rate), mean),
      f32x4.add(f32x4.sqrt(square), f32x4.splat(epsilon)),
    );
    v128.store(at, f32x4.sub(v128.load(at), step));
    v128.store(at + plane, f32x4.splat(0));
    v128.store(at + 2 * plane, mean);
    v128.store(at + 3 * plane, square);
  }
}
