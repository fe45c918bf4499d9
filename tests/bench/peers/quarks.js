// three.quarks. A frame is BatchedRenderer.update(): simulation, then the instanced
// attributes (12 floats a particle).
import { MeshBasicMaterial, Scene } from 'three';
import * as Q from 'three.quarks';
import { DT, FIREWORKS, FOUNTAIN, GRAVITY, STOPS, perEmitter } from '../workloads.js';

const material = new MeshBasicMaterial({ transparent: true });
const gravity = () => new Q.ApplyForce(new Q.Vector3(0, 1, 0), new Q.ConstantValue(GRAVITY));
const colour = () =>
  new Q.ColorOverLife(
    new Q.Gradient(
      STOPS.map(({ t, rgba: [r, g, b] }) => [new Q.Vector3(r, g, b), t]),
      STOPS.map(({ t, rgba }) => [rgba[3], t]),
    ),
  );

/** @param {Partial<Q.ParticleSystemParameters>} options */
function system(options) {
  const ps = new Q.ParticleSystem({ material, worldSpace: true, ...options });
  ps.emitter.rotation.x = -Math.PI / 2; // Cones point along +z.
  return ps;
}

/** @param {Q.ParticleSystem[]} systems @returns {import('../workloads.js').Sim} */
function sim(...systems) {
  const renderer = new Q.BatchedRenderer(),
    scene = new Scene().add(renderer);
  for (const ps of systems) {
    scene.add(ps.emitter); // A system outside a Scene silently disposes of itself.
    renderer.addSystem(ps);
  }
  return {
    scene,
    frame: () => renderer.update(DT),
    live: () => systems.reduce((n, ps) => n + ps.particleNum, 0),
    read: () =>
      renderer.batches.flatMap(
        ({
          geometry: {
            instanceCount,
            attributes: { offset, size, color },
          },
        }) =>
          Array.from({ length: instanceCount }, (_, i) => [
            ...offset.array.subarray(i * 3, i * 3 + 3),
            size.getX(i),
            ...color.array.subarray(i * 4, i * 4 + 4),
          ]),
      ),
  };
}

export const fountain = () =>
  sim(
    ...perEmitter(() =>
      system({
        shape: new Q.ConeEmitter({ radius: 0, angle: FOUNTAIN.halfAngle }),
        emissionOverTime: new Q.ConstantValue(FOUNTAIN.rate),
        startLife: new Q.IntervalValue(...FOUNTAIN.life),
        startSpeed: new Q.IntervalValue(...FOUNTAIN.speed),
        behaviors: [
          gravity(),
          new Q.LimitSpeedOverLife(new Q.ConstantValue(0), FOUNTAIN.drag / 20), // With limit 0: v *= 1 - drag * dt.
          new Q.SizeOverLife(new Q.PiecewiseBezier([[new Q.Bezier(1, 2 / 3, 1 / 3, 0), 0]])),
          colour(),
        ],
      }),
    ),
  );

export function fireworks() {
  const sparks = system({
    shape: new Q.PointEmitter(),
    looping: false,
    duration: DT,
    emissionOverTime: new Q.ConstantValue(0),
    emissionBursts: [
      { time: 0, count: new Q.ConstantValue(FIREWORKS.burst), cycle: 1, interval: 0, probability: 1 },
    ],
    startLife: new Q.IntervalValue(...FIREWORKS.life),
    startSpeed: new Q.IntervalValue(...FIREWORKS.speed),
    behaviors: [gravity(), colour()],
  });
  const rockets = system({
    shape: new Q.ConeEmitter({ radius: 0, angle: 0 }),
    emissionOverTime: new Q.ConstantValue(FIREWORKS.rate),
    startLife: new Q.ConstantValue(FIREWORKS.rocketLife),
    startSpeed: new Q.ConstantValue(FIREWORKS.rocketSpeed),
    behaviors: [gravity()],
  });
  rockets.addBehavior(
    new Q.EmitSubParticleSystem(rockets, false, sparks.emitter, Q.SubParticleEmitMode.Death),
  );
  return sim(rockets, sparks);
}
