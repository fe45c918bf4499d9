// Babylon.js's CPU ParticleSystem. A frame is scene.render() on a NullEngine: simulation,
// the instanced vertex buffer (10 floats a particle), and draw calls that do nothing.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import '@babylonjs/core/Meshes/abstractMesh.js';
import '@babylonjs/core/Meshes/mesh.js'; // SubEmitter looks mesh classes up by name.
import { ParticleSystem } from '@babylonjs/core/Particles/particleSystem.js';
import '@babylonjs/core/Particles/particleSystemComponent.js';
import { SubEmitter, SubEmitterType } from '@babylonjs/core/Particles/subEmitter.js';
import { Scene } from '@babylonjs/core/scene.js';
import { CAPACITY, DT, EMITTERS, FIREWORKS, FOUNTAIN, GRAVITY, STOPS, perEmitter } from '../workloads.js';

const engine = new NullEngine();
engine.getCaps().instancedArrays = true; // As on any real GPU; otherwise it writes 4 vertices a particle.
engine.getDeltaTime = () => DT * 1000;
const scene = new Scene(engine);
new FreeCamera('camera', new Vector3(0, 0, -50), scene);

/** @param {number} capacity @param {{life: number[], speed: number[]}} ranges */
function system(capacity, { life, speed }) {
  const ps = new ParticleSystem('particles', capacity, scene);
  ps.particleTexture = new Texture('never-fetched.png', scene); // Nothing animates without one.
  ps.emitter = Vector3.Zero();
  ps.updateSpeed = DT;
  ps.gravity = new Vector3(0, GRAVITY, 0);
  [ps.minLifeTime, ps.maxLifeTime] = life;
  [ps.minEmitPower, ps.maxEmitPower] = speed;
  return ps;
}

/** @param {ParticleSystem} ps */
const addColour = (ps) => STOPS.forEach(({ t, rgba }) => ps.addColorGradient(t, new Color4(...rgba)));

/** @param {ParticleSystem[]} roots @returns {Promise<import('../workloads.js').Sim>} */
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

export const fountain = () =>
  sim(
    ...perEmitter(() => {
      const ps = system(Math.ceil(CAPACITY / EMITTERS), FOUNTAIN);
      ps.createConeEmitter(0.01, 2 * FOUNTAIN.halfAngle);
      ps.emitRate = FOUNTAIN.rate;
      // addDragGradient only scales displacement. A speed limit of 0 with damping is linear drag.
      ps.addLimitVelocityGradient(0, 0);
      ps.limitVelocityDamping = 1 - FOUNTAIN.drag * DT;
      ps.addSizeGradient(0, 1).addSizeGradient(1, 0);
      addColour(ps);
      return ps;
    }),
  );

export function fireworks() {
  const sparks = system(FIREWORKS.burst, FIREWORKS);
  sparks.createSphereEmitter(0.01);
  sparks.manualEmitCount = FIREWORKS.burst;
  addColour(sparks);
  const burst = new SubEmitter(sparks); // Babylon clones the whole system for every burst.
  burst.type = SubEmitterType.END;

  const { rocketLife, rocketSpeed } = FIREWORKS;
  const rockets = system(64, { life: [rocketLife, rocketLife], speed: [rocketSpeed, rocketSpeed] });
  rockets.createPointEmitter(Vector3.Up(), Vector3.Up());
  rockets.emitRate = FIREWORKS.rate;
  rockets.subEmitters = [burst];
  return sim(rockets);
}
