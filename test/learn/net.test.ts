import { createRandom } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { DecisionWriter } from '../../src/learn/net/decision-writer.js';
import { WIDTH, plainKernels } from '../../src/learn/net/kernels.js';
import { Net } from '../../src/learn/net/net.js';
import { FIRST_FEATURE } from '../../src/learn/net/row-table.js';
import { simdKernels } from '../../src/learn/net/simd.js';
import { addImitationGradient, policyGradient, softmax } from '../../src/learn/train/losses.js';
import { times } from '../support/helpers.js';

const OF_LOGITS = Float64Array.of(0.7, -1.1, 0.4);
const OF_VALUE = -0.6;

/** A decision of three moves, two of which take in one card's sum. Some rows are in several sums, or twice in one. */
function netWithDecision(kernels) {
  const net = new Net({ rows: FIRST_FEATURE + 20, listLength: 500 }, 7, kernels);
  const out = new DecisionWriter(net);
  const random = createRandom('net');
  const sum = (...earlier) => {
    times(30, () => out.add(0, 0, random.int(20)));
    earlier.forEach((each) => out.addSum(each));
    return out.endSum();
  };
  const decision = out.begin();
  sum();
  const card = sum();
  decision.moves = [sum(card), sum(), sum(card)];
  decision.hidden = sum();
  const loss = () => {
    net.weigh(decision);
    const ofPolicy = OF_LOGITS.reduce((total, weight, i) => total + weight * net.logits[i], 0);
    return ofPolicy + OF_VALUE * net.value(decision);
  };
  const { numbers } = net.kernels;
  const gradients = numbers.subarray(numbers.length / 4, numbers.length / 2);
  return { net, decision, loss, numbers, gradients, count: net.table.size * WIDTH };
}

describe.each([
  ['JavaScript', plainKernels],
  ['WebAssembly', simdKernels],
])('the kernels in %s', (_, kernels) => {
  it('give gradients that agree with finite differences', () => {
    const { net, decision, loss, numbers, gradients, count } = netWithDecision(kernels);
    const middle = loss();
    net.backward(decision, OF_LOGITS, OF_VALUE);
    const step = 2 ** -11;
    let checked = 0;
    for (let at = 0; at < count; at += 5) {
      const weight = numbers[at];
      const slopes = [step, -step].map((change) => {
        numbers[at] = weight + change;
        return (loss() - middle) / change;
      });
      numbers[at] = weight;
      // Where a ReLU bends within the step, there is no one slope.
      if (Math.abs(slopes[0] - slopes[1]) > 0.004) continue;
      expect(Math.abs(gradients[at] - (slopes[0] + slopes[1]) / 2)).toBeLessThan(0.003);
      if (Math.abs(gradients[at]) > 0.01) checked++;
    }
    expect(checked).toBeGreaterThan(200);
    expect(gradients.subarray(count).every((gradient) => gradient === 0)).toBe(true);
  });

  it('take a first step of Adam against each gradient, and clear it', () => {
    const { net, numbers, gradients } = netWithDecision(kernels);
    numbers.set([1, 1, 1]);
    gradients.set([4, -0.5, 0]);
    // The moments become 0.1 g and 0.01 g², so the step is the rate times the sign of g.
    net.kernels.adam(0, 0.25, 1e-6);
    [0.75, 1.25, 1].forEach((weight, at) => expect(numbers[at]).toBeCloseTo(weight, 4));
    expect([...gradients.subarray(0, 3)]).toEqual([0, 0, 0]);
  });
});

it('learns the same weights with both sets of kernels', () => {
  const [plain, simd] = [plainKernels, simdKernels].map((kernels) => {
    const { net, decision, loss, numbers, count } = netWithDecision(kernels);
    const losses = times(5, () => {
      const before = loss();
      net.backward(decision, OF_LOGITS, OF_VALUE);
      times(net.table.size, (row) => net.kernels.adam(row, 0.002, 0.01));
      return before;
    });
    expect(losses[4]).toBeLessThan(losses[0]);
    return [...losses, ...numbers.subarray(0, count)];
  });
  expect(Math.max(...plain.map((value, at) => Math.abs(value - simd[at])))).toBeLessThan(1e-4);
});

it('leaves out the features that a full net has no row for', () => {
  const net = new Net({ rows: FIRST_FEATURE + 3, listLength: 100 }, 1);
  const out = new DecisionWriter(net);
  const { bounds } = out.begin();
  times(10, (value) => out.add(0, 0, value % 5));
  out.endSum();
  expect(bounds).toEqual([0, 6]);
});

describe('the losses', () => {
  const LOGITS = [0.3, -1.2, 2, 0.5];
  const oddsOf = (logits) => {
    const total = logits.reduce((sum, logit) => sum + Math.exp(logit), 0);
    return logits.map((logit) => Math.exp(logit) / total);
  };
  const sumOf = (values) => values.reduce((sum, value) => sum + value);

  it.each([
    [
      'imitation',
      (p) => -0.3 * Math.log(p[1]),
      (odds, out) => addImitationGradient(odds, 4, 1, 0.3, out),
    ],
    [
      'the policy',
      (p) =>
        -0.8 * Math.log(p[3]) +
        0.15 * sumOf(p.map((each) => each * Math.log(each))) -
        (0.05 * sumOf(p.map(Math.log))) / 4,
      (odds, out) => policyGradient(odds, 4, 3, 0.8, { entropy: 0.15, evenOdds: 0.05 }, out),
    ],
  ])('of %s have gradients that agree with finite differences', (_, loss, gradientOf) => {
    const [odds, gradient] = [new Float64Array(4), new Float64Array(4)];
    softmax(Float64Array.from(LOGITS), 4, odds);
    gradientOf(odds, gradient);
    LOGITS.forEach((logit, i) => {
      const at = (change) => loss(oddsOf(LOGITS.with(i, logit + change)));
      expect(gradient[i]).toBeCloseTo((at(1e-5) - at(-1e-5)) / 2e-5, 6);
    });
  });
});
