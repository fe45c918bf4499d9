// Babylon.js's CPU ParticleSystem. A frame is scene.render() on a NullEngine: simulation,
// the instanced vertex buffer (10 floats a particle), and draw calls that do nothing.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import '@babylonjs/core/Meshes/abstractMesh.js';
import '@babylonjs/core/Meshes/mesh.js'; // SubEmitter looks mesh classes up by name.
import { SubEmitter, SubEmitterType } from '@babylonjs/core/Particles/subEmitter.js';
import { Scene } from '@babylonjs/core/scene.js';
import { DT, FIREWORKS } from '../workloads.js';
import { addColour, fountainIn, system } from './babylon-systems.js';

const engine = new NullEngine();
engine.getCaps().instancedArrays = true; // As on any real GPU; otherwise it writes 4 vertices a particle.
engine.getDeltaTime = () => DT * 1000;
const scene = new Scene(engine);
new FreeCamera('camera', new Vector3(0, 0, -50), scene);
const texture = new Texture('never-fetched.png', scene);

/** @returns {Promise<import('../workloads.js').Sim>} */
async function sim(...roots) {
  for (const ps of roots) ps.start();
  await scene.whenReadyAsync();
  return {
    frame: () => scene.render(),
    live: () => scene.particleSystems.reduce((n, ps) => n + ps.getActiveCount(), 0),
    read: () =>
      scene.particleSystems.flatMap((ps) =>
        Array.from({ length: ps.getActiveCount() }, (_, i) => {
          const [x, y, z, r, g, b, a, , size] = ps._vertexData.subarray(i * 10, i * 10 + 10);
          return [x, y, z, size, r, g, b, a];
        }),
      ),
  };
}

export const fountain = () => sim(...fountainIn(scene, texture));

export function fireworks() {
  const sparks = system(scene, texture, FIREWORKS.burst, FIREWORKS);
  sparks.createSphereEmitter(0.01);
  sparks.manualEmitCount = FIREWORKS.burst;
  addColour(sparks);
  const burst = new SubEmitter(sparks); // Babylon clones the whole system for every burst.
  burst.type = SubEmitterType.END;

  const { rocketLife, rocketSpeed } = FIREWORKS;
  const rockets = system(scene, texture, 64, {
    life: [rocketLife, rocketLife],
    speed: [rocketSpeed, rocketSpeed],
  });
  rockets.createPointEmitter(Vector3.Up(), Vector3.Up());
  rockets.emitRate = FIREWORKS.rate;
  rockets.subEmitters = [burst];
  return sim(rockets);
}
