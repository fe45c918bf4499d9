// Compiles sources as a user's strict project would, against the built package.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { root } from '../../web/tools/shell.js';

/** Inside the package, where its own name resolves. Nothing is written there. */
const folder = join(root, 'build/typescript');

const { options } = ts.convertCompilerOptionsFromJson(
  {
    ...{ strict: true, noEmit: true, skipLibCheck: true, resolveJsonModule: true, moduleDetection: 'force' },
    ...{ target: 'es2022', module: 'esnext', moduleResolution: 'bundler', jsx: 'react-jsx', types: [] },
  },
  folder,
);

/** Takes sources by file name. Gives `errors()`, each as "file:line: message", and `completions(file, after)`. */
export function openProject(sources) {
  const read = (path) => sources[relative(folder, path)] ?? ts.sys.readFile(path);
  const paths = Object.keys(sources).map((name) => join(folder, name));
  const service = ts.createLanguageService({
    getCompilationSettings: () => options,
    getScriptFileNames: () => paths,
    getScriptVersion: () => '1',
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(read(path) ?? ''),
    getCurrentDirectory: () => folder,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    readFile: read,
    fileExists: (path) => paths.includes(path) || ts.sys.fileExists(path),
  });
  const describe = ({ file, start, messageText }) =>
    `${relative(folder, file.fileName)}:${file.getLineAndCharacterOfPosition(start).line + 1}: ` +
    ts.flattenDiagnosticMessageText(messageText, '\n');
  return {
    errors: () =>
      paths
        .filter((path) => !path.endsWith('.json'))
        .flatMap((path) => [
          ...service.getSyntacticDiagnostics(path),
          ...service.getSemanticDiagnostics(path),
        ])
        .map(describe),
    completions: (name, after) =>
      service
        .getCompletionsAtPosition(join(folder, name), sources[name].indexOf(after) + after.length, {})
        .entries.map(({ name }) => name),
  };
}
