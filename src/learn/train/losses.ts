// The gradients of the policy's losses, for each of a decision's logits. Each sums to 0 over the moves.

export function softmax(logits: Float64Array, count: number, odds: Float64Array): void {
  let [highest, total] = [-Infinity, 0];
  for (let i = 0; i < count; i++) highest = Math.max(highest, logits[i] as number);
  for (let i = 0; i < count; i++) total += odds[i] = Math.exp((logits[i] as number) - highest);
  for (let i = 0; i < count; i++) odds[i] = (odds[i] as number) / total;
}

/** Adds that of −weight · log p(wanted). */
export function addImitationGradient(
  odds: Float64Array,
  count: number,
  wanted: number,
  weight: number,
  gradient: Float64Array,
): void {
  for (let i = 0; i < count; i++)
    (gradient[i] as number) += weight * ((odds[i] as number) - Number(i === wanted));
}

/** Keeps the logarithm of a move that is all but ruled out finite. */
const TINY = 1e-30;

/**
 * Of −advantage · log p(chosen) − entropy · H(p) − evenOdds · mean(log p). The entropy keeps the likely moves in play.
 * It hardly acts on an unlikely one, which the pull to even odds does.
 */
export function policyGradient(
  odds: Float64Array,
  count: number,
  chosen: number,
  advantage: number,
  { entropy, evenOdds }: { entropy: number; evenOdds: number },
  gradient: Float64Array,
): void {
  let meanLog = 0;
  for (let i = 0; i < count; i++) {
    gradient[i] = Math.log((odds[i] as number) + TINY);
    meanLog += (odds[i] as number) * (gradient[i] as number);
  }
  for (let i = 0; i < count; i++) {
    const [p, log] = [odds[i] as number, gradient[i] as number];
    gradient[i] =
      advantage * (p - Number(i === chosen)) +
      entropy * p * (log - meanLog) +
      evenOdds * (p - 1 / count);
  }
}
