import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { installPeers } from './install.js';

/** A module of this folder with all that it imports, for a page. @param {string} file */
export async function bundlePeer(file) {
  installPeers();
  const entryPoints = [fileURLToPath(new URL(file, import.meta.url))];
  return (await build({ entryPoints, bundle: true, format: 'esm', write: false })).outputFiles[0].text;
}
