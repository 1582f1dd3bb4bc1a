import { build } from 'esbuild';

/** A file with the built library in it, as a script whose exports are the page's `bench`. */
export async function pageScript(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    tsconfigRaw: {},
    bundle: true,
    logLevel: 'error',
    globalName: 'bench',
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}
