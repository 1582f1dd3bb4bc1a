import { resolve } from 'node:path';
import ts from 'typescript';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);

/** The project's own, from tsconfig.json. */
export const compilerOptions = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.')).options;
