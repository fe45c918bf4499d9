// Checks that imports point one way.
import { posix } from 'node:path';

/** The C++ layers, from the bottom. A file may include its own layer and those before it. */
const nativeLayers = ['math', 'ecs', 'program', 'effect', 'systems', 'world', 'render', 'bindings'];

/** The same for web/src. Loose files such as errors.ts are below all of these, and entry files above. */
const webLayers = [
  ['engine', 'effect'],
  ['manager', 'world', 'presets', 'points', 'import'],
  ['render'],
  ['stage'],
  ['hosts/common'],
  ['hosts/three', 'hosts/pixi'],
  ['page/burst', 'page/player'],
  ['page/element', 'page/react', 'hosts/fiber', 'facade'],
];
const webEntries = ['index', 'script', 'script-full'];

/** @param {string} text @param {RegExp} pattern */
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? '');

/** @param {string} text */
const importsOf = (text) => captures(text, /\b(?:from|import)\s*\(?['"]([^'"\n]+)['"]/g);

/** @param {string} file @param {string} text */
function nativeFaults(file, text) {
  const layer = file.split('/')[1] ?? '';
  const rank = nativeLayers.indexOf(layer);
  if (rank < 0) return [`is in no known layer`];
  /** @param {string} header */
  const isForbidden = (header) => {
    const folder = header.split('/')[0] ?? '';
    if (header.includes('..') || nativeLayers.indexOf(folder) > rank) return true;
    if (layer === 'render' && folder === 'systems') return true;
    return rank < nativeLayers.indexOf('render') && /^(emscripten|GLES|webgl|shaders)/.test(header);
  };
  return captures(text, /^#\s*include\s*["<](.+)[">]/gm)
    .filter(isForbidden)
    .map((header) => `includes ${header}`);
}

/** @param {string} path A path in web/src. */
function webPart(path) {
  const [first = '', ...rest] = posix.relative('web/src', path).split('/');
  if (!rest.length)
    return { name: '', rank: webEntries.includes(first.replace(/\..*/, '')) ? webLayers.length : -1 };
  const rank = webLayers.findIndex((names) => names.includes(first) || names.includes(`${first}/${rest[0]}`));
  return { name: first, rank: rank < 0 ? NaN : rank };
}

/** @param {string} file @param {string} text */
function webFaults(file, text) {
  const own = webPart(file);
  if (Number.isNaN(own.rank)) return ['is in no known layer: add its folder to web/tools/layers.js'];
  return importsOf(text)
    .filter((path) => path.startsWith('.') && !(webPart(posix.join(file, '..', path)).rank <= own.rank))
    .map((path) => `imports ${path}`);
}

/** @param {string} file @param {string} text */
function demoFaults(file, text) {
  return importsOf(text)
    .filter((path) =>
      path.startsWith('.')
        ? !posix.join(file, '..', path).startsWith('demos/')
        : /^#|^sparkfield\/dist/.test(path),
    )
    .map((path) => `imports ${path}, which is not the public package`);
}

/**
 * What is wrong with the imports of one file.
 * @param {string} file Its path from the root.
 * @param {string} text
 */
export function layerFaults(file, text) {
  if (/^native\/.*\.[ch]pp$/.test(file)) return nativeFaults(file, text);
  if (/^web\/src\/.*\.tsx?$/.test(file)) return webFaults(file, text);
  if (/^demos\/.*\.(html|[jt]sx?)$/.test(file)) return demoFaults(file, text);
  return [];
}
