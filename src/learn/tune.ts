const D = {
  unseen: 1,
  closed: 1,
  rate: 0.004,
  entropy: 0.15,
  even: 0.01,
  lambda: 0.85,
  batch: 384,
  slow: 0.3,
  critic: 0.2,
  floor: 0.001,
  decay: 0,
  prior: 0.2,
  depth: 4,
  width: 4,
  norm: 0,
  epow: 1,
  win: 1,
};
export const T: typeof D = {
  ...D,
  ...JSON.parse((globalThis as { process?: { env: { T?: string } } }).process?.env.T ?? '{}'),
};
