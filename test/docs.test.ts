// Runs the samples in the manual, but for those that need a browser or a server.
import { it } from 'vitest';
import { programWriter, runSample, samples } from './support/samples.js';

const write = programWriter();

it.each(samples.filter(({ needs }) => needs === 'nothing'))('runs $name', (sample) =>
  runSample(write, sample),
);
