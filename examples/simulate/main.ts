import { runCommand } from '../common/command-line.js';
import { command } from './command.js';

await runCommand(command);
