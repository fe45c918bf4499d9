// Checks that imports point one way.
import { posix } from 'node:path';

/**
 * What each C++ folder builds on. A file may include those, and whatever they build on. So nothing that runs
 * or draws can see a description, and the compiler cannot see a world.
 * @type {Record<string, string[]>}
 */
const nativeLayers = {
  base: [],
  math: ['base'],
  ecs: ['math'],
  spatial: ['math'],
  program: ['math'],
  effect: ['program'],
  format: ['effect'],
  compiled: ['ecs', 'program'],
  compiler: ['format', 'compiled'],
  runtime: ['compiled', 'spatial'],
  draw: ['runtime'],
  world: ['compiler', 'draw'],
  webgl: ['draw'],
  standalone: ['compiled'],
  bindings: ['world', 'webgl', 'standalone'],
};
/** The folders that only a browser's build has. */
const platformLayers = ['webgl', 'bindings'];

/** @param {string} layer @returns {string[]} */
const reachOf = (layer) => [layer, ...(nativeLayers[layer] ?? []).flatMap(reachOf)];

/** The layers of web/src, from the bottom. Loose files such as errors.ts are below all of these, and entry files above. */
const webLayers = [
  ['engine', 'effect'],
  ['sprites'],
  ['manager', 'world', 'presets', 'points', 'import'],
  ['render'],
  ['scene'],
  ['webgpu'],
  ['stage'],
  ['standalone', 'export'],
  ['compile'],
  ['hosts/common'],
  ['hosts/three', 'hosts/babylon', 'hosts/pixi', 'hosts/webgl'],
  ['page/burst', 'page/player', 'page/dissolve'],
  ['page/element', 'page/react', 'hosts/fiber', 'facade'],
];
const webEntries = ['index', 'script', 'script-exports', 'script-full'];

/** @param {string} text @param {RegExp} pattern */
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? '');

/** @param {string} text */
const importsOf = (text) => captures(text, /\b(?:from|import)\s*\(?['"]([^'"\n]+)['"]/g);

/** @param {string} file @param {string} text */
function nativeFaults(file, text) {
  const layer = file.split('/')[1] ?? '';
  if (!(layer in nativeLayers)) return [`is in no known layer`];
  const reach = reachOf(layer);
  /** @param {string} header */
  const isForbidden = (header) => {
    const folder = header.split('/')[0] ?? '';
    if (header.includes('..') || (folder in nativeLayers && !reach.includes(folder))) return true;
    return !platformLayers.includes(layer) && /^(emscripten|GLES|webgl|shaders)/.test(header);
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
