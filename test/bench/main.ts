import { cpus } from 'node:os';
import { heartsStrength, searchPauses, searchTime, strength } from './bots/bots.js';
import { catalogueListing, catalogueQuickMoves, pokerSpeed } from './catalogue.js';
import { commandStart, simulationThreads, workbenchReplay } from './command.js';
import { kitListing, kitMemory, kitNumbers, kitSpeed } from './kit.js';
import { kernelSpeed, moveSpeed, trainingMemory, workerSpeed } from './learning/speed.js';
import { keptOutGames, learnedHearts, normalLevels, strongLevels } from './learning/strength.js';
import { limits } from './limits.js';
import { gameMemory, simulationMemory } from './memory.js';
import { serverWake } from './online/long-table.js';
import { serverBots, serverCpu, serverCrowd } from './online/main.js';
import { bundleSizes } from './size.js';
import { deckSpeed, gameSpeed } from './speed.js';
import { tableFeel } from './table/feel.js';
import { hostUpdates, tableCosts } from './table/table.js';

const SECTIONS: Record<string, (() => unknown)[]> = {
  speed: [gameSpeed, deckSpeed],
  kit: [kitListing, kitSpeed, kitNumbers],
  catalogue: [catalogueListing, pokerSpeed],
  'quick-moves': [catalogueQuickMoves],
  search: [searchTime, searchPauses],
  table: [hostUpdates, tableCosts],
  feel: [tableFeel],
  server: [serverCpu],
  crowd: [serverCrowd],
  'server-bots': [serverBots],
  wake: [serverWake],
  command: [commandStart, workbenchReplay, simulationThreads],
  limits: [limits],
  size: [bundleSizes],
  memory: [gameMemory, simulationMemory, kitMemory],
  strength: [strength],
  hearts: [heartsStrength],
  learning: [keptOutGames],
  'learning-speed': [kernelSpeed, moveSpeed],
  'learning-threads': [workerSpeed, trainingMemory],
  'learned-hearts': [learnedHearts],
  'normal-levels': [normalLevels],
  'strong-levels': [strongLevels],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n${name}`);
  for (const measure of SECTIONS[name] ?? []) await measure();
}
