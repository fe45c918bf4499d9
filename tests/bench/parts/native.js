// The C++ library, on three of the scenes that the wasm plays.
import { measuredOn, table } from '../markdown.js';
import { buildNative, compilerVersion, runInTurns } from '../native/programs.js';
import { loadBuild } from '../sparkfield/load.js';
import * as scenes from '../sparkfield/scenes.js';
import { mean, median } from '../statistics.js';
import { SCENES } from '../subjects.js';
import { expectNear } from '../verify.js';

/** What world.cpp prints, from the wasm after as many frames. */
async function stateInWasm(api, scene, frames) {
  const sim = await scenes[scene](api);
  for (let i = 0; i < frames; i++) sim.frame();
  const particles = sim.world.read();
  sim.world.dispose();
  const meanLength = (key) => mean(particles.map((particle) => Math.hypot(...particle[key])));
  return { count: particles.length, distance: meanLength('position'), speed: meanLength('velocity') };
}

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const [program, api] = [buildNative('world'), await loadBuild(dist)];
  const rows = [];
  for (const scene of ['fountain', 'fireworks', 'forces']) {
    const [{ turns, state }] = await runInTurns([[program, scene]]);
    // The two write the effect in their own ways, and so may draw other random numbers.
    for (const [key, wanted] of Object.entries(await stateInWasm(api, scene, state.frames)))
      expectNear(`the native ${scene}'s ${key}`, state[key], wanted, 0.1 * wanted);
    rows.push([SCENES[scene], state.count, median(turns)]);
  }
  return [table(['Scene', 'Live', 'ns a particle'], rows), measuredOn(compilerVersion())];
}
