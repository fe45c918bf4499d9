// Loads a part of the package on first use.
import { SparkfieldError } from './errors.js';

/**
 * A browser may remember that a module failed to load, and never ask for that address again. Bundlers
 * rename files, so only the browser's error knows the address.
 */
function importAfresh(failure: unknown, attempt: number): Promise<object> | undefined {
  const address = failure instanceof TypeError && /imported module: (https?:\S+)$/.exec(failure.message)?.[1];
  if (!address) return undefined;
  const url = new URL(address);
  url.searchParams.set('attempt', String(attempt));
  return import(/* @vite-ignore */ /* webpackIgnore: true */ url.href) as Promise<object>;
}

/** A bundler that merges a module into a file with others makes it an export of that file, and so may the next. */
function findModule(exports: unknown, member: PropertyKey, depth = 3): object | undefined {
  if (!depth || !exports || typeof exports !== 'object') return undefined;
  if (member in exports) return exports;
  return Object.values(exports)
    .map((part) => findModule(part, member, depth - 1))
    .find(Boolean);
}

/**
 * Gives a function that imports a module once. A failure is `load-failed`, and the next call tries again.
 * @param load An `import()`, written out so that bundlers see it.
 * @param member One of the module's exports, to know it by.
 * @param path The setting that asked for the module, if one did.
 */
export function lazyImport<Module extends object>(
  load: () => Promise<Module>,
  member: keyof Module,
  path?: string,
): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  let attempts = 0;

  async function retry(failure: unknown): Promise<Module> {
    const module = attempts > 1 && findModule(await importAfresh(failure, attempts), member);
    if (module) return module as Module;
    throw failure;
  }

  function fail(cause: unknown): never {
    loading = undefined;
    const message = `A file of Sparkfield did not load (${String(cause)}). Check the connection, and serve all of the package's files.`;
    throw new SparkfieldError('load-failed', path ? `${path}: ${message}` : message, { path, cause });
  }

  return () => (loading ??= (attempts++, load().catch(retry).catch(fail)));
}
