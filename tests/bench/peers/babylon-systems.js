// Babylon.js's CPU particle systems, for a scene on any engine.
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { ParticleSystem } from '@babylonjs/core/Particles/particleSystem.js';
import '@babylonjs/core/Particles/particleSystemComponent.js';
import { CAPACITY, DT, EMITTERS, FOUNTAIN, GRAVITY, STOPS, perEmitter } from '../workloads.js';

export function system(scene, texture, capacity, { life, speed }) {
  const ps = new ParticleSystem('particles', capacity, scene);
  ps.particleTexture = texture; // Nothing animates without one.
  ps.emitter = Vector3.Zero();
  ps.updateSpeed = DT;
  ps.gravity = new Vector3(0, GRAVITY, 0);
  [ps.minLifeTime, ps.maxLifeTime] = life;
  [ps.minEmitPower, ps.maxEmitPower] = speed;
  return ps;
}

/** @param {ParticleSystem} ps */
export const addColour = (ps) => STOPS.forEach(({ t, rgba }) => ps.addColorGradient(t, new Color4(...rgba)));

export const fountainIn = (scene, texture) =>
  perEmitter(() => {
    const ps = system(scene, texture, Math.ceil(CAPACITY / EMITTERS), FOUNTAIN);
    ps.createConeEmitter(0.01, 2 * FOUNTAIN.halfAngle);
    ps.emitRate = FOUNTAIN.rate;
    // addDragGradient only scales displacement. A speed limit of 0 with damping is linear drag.
    ps.addLimitVelocityGradient(0, 0);
    ps.limitVelocityDamping = 1 - FOUNTAIN.drag * DT;
    ps.addSizeGradient(0, 1).addSizeGradient(1, 0);
    addColour(ps);
    return ps;
  });
