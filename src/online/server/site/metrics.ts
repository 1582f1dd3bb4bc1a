// What a process counts, for Prometheus.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import type * as Prometheus from 'prom-client';
import { importFor } from '../../peers.js';

export interface Meter {
  noteMove(): void;
  noteCommit(milliseconds: number): void;
  noteRefusal(code: string): void;
  text(now: { tables: number; connections: number }): Promise<string>;
  close(): void;
}

/** How often the event loop is tried, in milliseconds. Each reading includes this wait. */
const LAG_RESOLUTION = 20;

function meterOf({ Registry, Counter, Gauge, Histogram }: typeof Prometheus): Meter {
  // A site may have metrics of its own in the global registry.
  const registry = new Registry();
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Prometheus.Registry[] } => ({
    name: `cardtable_${name}`,
    help,
    registers: [registry],
  });
  const tables = new Gauge(named('tables', 'Tables that are awake in this process.'));
  const connections = new Gauge(named('connections', 'Open WebSockets.'));
  const moves = new Counter(named('moves_total', 'Moves by people and bots.'));
  const refusals = new Counter({
    ...named('refusals_total', 'Refused requests.'),
    labelNames: ['code'],
  });
  const commits = new Histogram({
    ...named('commit_seconds', 'How long the store takes for a write.'),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });
  const lag = new Gauge(
    named('event_loop_lag_seconds', 'The 99th percentile of the lag since the last reading.'),
  );
  const delays = monitorEventLoopDelay({ resolution: LAG_RESOLUTION });
  delays.enable();
  return {
    noteMove: () => moves.inc(),
    noteCommit: (milliseconds) => commits.observe(milliseconds / 1000),
    noteRefusal: (code) => refusals.inc({ code }),
    text(now) {
      tables.set(now.tables);
      connections.set(now.connections);
      lag.set(Math.max(0, delays.percentile(99) / 1e9 - LAG_RESOLUTION / 1000));
      delays.reset();
      return registry.metrics();
    },
    close: () => void delays.disable(),
  };
}

/** With no `prom-client`, nothing is counted, and only asking for the text fails. */
export function startMeter(): Promise<Meter> {
  const ignore = (): void => {};
  return importFor('metrics()', import('prom-client')).then(meterOf, (missing) => ({
    noteMove: ignore,
    noteCommit: ignore,
    noteRefusal: ignore,
    text: () => Promise.reject(missing),
    close: ignore,
  }));
}
