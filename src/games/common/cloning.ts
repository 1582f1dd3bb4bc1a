/**
 * Ties a game's `clone` to its `sample`. A module such as `{ ...rules, sample }` inherits the clone, which knows nothing
 * of any fields that the new samples add, so search leaves it unused there.
 */
export const cloneFor = <State>(
  sample: unknown,
  clone: (state: State) => State,
): ((state: State) => State) =>
  Object.assign((state: State) => clone(state), { '~sample': sample });
