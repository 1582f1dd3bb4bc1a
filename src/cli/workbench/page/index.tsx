// The workbench's page. It is in no entry point of the library, and so in nobody's build.
import { render } from 'preact';
import type { Project } from '../messages.js';
import { Bench } from './state/bench.js';
import { STYLES } from './styles.js';
import { Workbench } from './workbench.js';

export function mountWorkbench(): void {
  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLES }));
  // The author's frames may lie beneath many of ours.
  Object.assign(Error, { stackTraceLimit: 50 });
  let isDue = false;
  const bench = new Bench(() => {
    if (!isDue)
      queueMicrotask(() => ((isDue = false), render(<Workbench bench={bench} />, document.body)));
    isDue = true;
  });

  // A table goes on when a function of the game's display throws, and only logs it.
  const { error: log } = console;
  console.error = (...given: unknown[]) => {
    log(...given);
    bench.blame(given.find((each) => each instanceof Error) ?? given.join(' '));
  };
  const changes = new EventSource('/project');
  changes.addEventListener('message', ({ data }) => bench.follow(JSON.parse(data) as Project));
  changes.addEventListener('error', () => bench.noteOffline());
}
