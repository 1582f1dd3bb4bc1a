// Compiles assembly/kernels.ts to WebAssembly, and writes the bytes as a module of src. `npm install` and `npm run build`
// run this.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const OUTPUT = new URL('src/learn/net/simd.generated.ts', import.meta.url);
const FLAGS = '-O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert';

// It runs as a program, since importing the compiler would change the types of every array in the project.
const compiler = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
const folder = mkdtempSync(join(tmpdir(), 'kernels-'));
const wasm = join(folder, 'kernels.wasm');
execFileSync(process.execPath, [compiler, 'assembly/kernels.ts', '-o', wasm, ...FLAGS.split(' ')]);
const bytes = readFileSync(wasm, 'base64');
rmSync(folder, { recursive: true });

writeFileSync(
  OUTPUT,
  `// Written by build-kernels.ts.\nexport const SIMD_KERNELS =\n  '${bytes}';\n`,
);
