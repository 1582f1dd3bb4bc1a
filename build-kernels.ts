// Compiles assembly/kernels.ts to WebAssembly, and writes the bytes as a module of src. `npm install` and `npm run build`
// run this.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const OUTPUT = new URL('src/learn/net/simd.generated.ts', import.meta.url);

const FLAGS =
  '--outFile kernels.wasm -O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert';

let bytes: Uint8Array | undefined;
const { error, stderr } = await asc.main(['assembly/kernels.ts', ...FLAGS.split(' ')], {
  writeFile: (_, contents) => void (bytes = contents as Uint8Array),
});
if (error || !bytes) throw new Error(`The kernels do not compile:\n${stderr.toString()}`);

writeFileSync(
  OUTPUT,
  `// Written by build-kernels.ts.\nexport const SIMD_KERNELS =\n  '${Buffer.from(bytes).toString('base64')}';\n`,
);
