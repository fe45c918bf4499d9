// Chromium's main thread on the fountain, with each engine in its own host.
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../../../web/tools/shell.js';
import { versionOf, withChromium } from '../chromium.js';
import { measuredOn, table, versions } from '../markdown.js';
import { installPeers } from '../peers/install.js';
import { median } from '../statistics.js';
import { SUBJECTS } from '../subjects.js';
import { LIVE } from '../workloads.js';

const subjects = {
  stage: ['A stage', 'Sparkfield'],
  webgl: ['Plain WebGL2', 'Sparkfield'],
  three: [`three.js ${versions.three}`, 'Sparkfield'],
  quarks: [`three.js ${versions.three}`, `three.quarks ${versions['three.quarks']}`, 'three'],
  babylon: [`Babylon.js ${versions['@babylonjs/core']}`, 'Sparkfield'],
  babylonOwn: [`Babylon.js ${versions['@babylonjs/core']}`, 'Its `ParticleSystem`', 'babylon'],
};

async function bundle(dist, emitters) {
  const folder = join(root, 'tests/bench');
  const ours = ['three', 'babylon', 'webgl'].map((name) => [`sparkfield/${name}`, join(dist, `${name}.js`)]);
  // One copy of each host, though the package lies beside another.
  const hosts = { three: './node_modules/three', '@babylonjs/core': './node_modules/@babylonjs/core' };
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: ['hosts/in-page.js'],
    alias: { sparkfield: join(dist, 'index.js'), ...Object.fromEntries(ours), ...hosts },
    define: { 'globalThis.process': JSON.stringify({ env: { BENCH_EMITTERS: emitters } }) },
    ...{ bundle: true, format: 'esm', write: false },
  });
  return outputFiles[0].text;
}

/** @type {import('../run.js').Part} */
export async function measure({ dist, repeat }) {
  installPeers();
  const names = Object.keys(subjects);
  const files = {
    '/hosts.js': await bundle(dist, 1),
    '/quarks.js': await bundle(dist, SUBJECTS.quarks.emitters),
  };
  const [version, results] = await withChromium(dist, files, async (browser, origin) => {
    const page = await browser.newPage();
    await page.goto(origin);
    const inPage = async (names, rounds) => {
      const [most, quarks] = [await import('/hosts.js'), await import('/quarks.js')];
      const started = {};
      for (const name of names) started[name] = await (name === 'quarks' ? quarks : most).start(name);
      return most.measure(started, rounds);
    };
    return [await versionOf(browser), await page.evaluate(inPage, names, 4 * repeat)];
  });
  const timeOf = (name) => median(results[name].times);
  const rows = Object.entries(subjects).map(([name, [host, engine, over = 'stage']]) => {
    const { live, drawn } = results[name];
    if (Math.abs(live / LIVE - 1) > 0.05 || drawn < 0.95 * live)
      throw new Error(`${name} drew ${drawn} of ${live} particles.`);
    const ratio = over === 'stage' ? [timeOf(name) / timeOf('stage'), ''] : ['', timeOf(name) / timeOf(over)];
    return [host, engine, timeOf(name), ...ratio];
  });
  return [
    table(['Host', 'Engine', 'A frame, ms', 'Over a stage', "Over Sparkfield's there"], rows),
    measuredOn(version),
  ];
}
