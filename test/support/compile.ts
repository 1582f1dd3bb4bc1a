import ts from 'typescript';
import { compilerOptions } from './compiler-options.js';

/** What the compiler objects to in these files, under the project's own strict settings. */
export function typeErrorsIn(files) {
  const paths = {
    ...compilerOptions.paths,
    'cardtable/models/*': ['./test/support/any-model.d.ts'],
  };
  const program = ts.createProgram([...files, 'src/random/seedrandom.d.ts'], {
    ...compilerOptions,
    paths,
  });
  return files
    .flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)))
    .map(({ file, start, messageText }) => ({
      file: file?.fileName,
      line: file && file.getLineAndCharacterOfPosition(start).line + 1,
      message: ts.flattenDiagnosticMessageText(messageText, '\n'),
    }));
}
