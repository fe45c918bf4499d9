// three-nebula with its batched GPURenderer. A frame is System.update(): simulation, and the
// renderer's interleaved point buffer. Colour and alpha have two stops, which is all it offers.
// Particles carry no texture, because the texture atlas needs a DOM canvas.
import * as THREE from 'three';
import * as N from 'three-nebula';
import { CAPACITY, DT, FIREWORKS, FOUNTAIN, GRAVITY, STOPS, perEmitter } from '../workloads.js';

const first = STOPS[0].rgba,
  last = STOPS[2].rgba;
const gravity = () => new N.Gravity(-GRAVITY / 100); // Forces are scaled by 100.
const colour = () => [
  new N.Color(new THREE.Color(...first.slice(0, 3)), new THREE.Color(...last.slice(0, 3))),
  new N.Alpha(first[3], last[3]),
];

/** @param {N.Rate} rate @param {{life: number[], speed: number[]}} ranges @param {number} degrees @param {number} drag */
function emitter(rate, { life, speed }, degrees, drag = 0) {
  const e = new N.Emitter()
    .setRate(rate)
    .setInitializers([
      new N.Life(...life),
      new N.Radius(1),
      new N.RadialVelocity(new N.Span(...speed), new N.Vector3D(0, 1, 0), degrees),
    ]);
  e.damping = drag * DT;
  return e;
}

/** @param {N.Emitter[]} roots @param {number} size Mean size. @returns {import('../workloads.js').Sim} */
function sim(roots, size) {
  // The buffer is sized in bytes but strided in floats, so it holds only maxParticles / 4.
  const renderer = new N.GPURenderer(new THREE.Scene(), THREE, {
    maxParticles: 4 * CAPACITY,
    shouldForceDesktopRenderer: true,
  });
  const system = new N.System().addRenderer(renderer);
  for (const root of roots) system.addEmitter(root.emit());
  const emitters = () => [...roots, ...system._detached]; // System.getCount() leaves out child emitters.
  const at = renderer.geometry.attributes;
  return {
    frame: () => void system.update(DT),
    live: () => emitters().reduce((n, e) => n + e.particles.length, 0),
    read: () =>
      emitters()
        .flatMap((e) => e.particles)
        .map(({ target: { index: i } }) => [
          at.position.getX(i),
          at.position.getY(i),
          at.position.getZ(i),
          at.size.getX(i),
          at.color.getX(i),
          at.color.getY(i),
          at.color.getZ(i),
          at.alpha.getX(i),
        ]),
    differs: { size, rgba: first.map((c, i) => (c + last[i]) / 2) },
  };
}

export function fountain() {
  const roots = perEmitter(() =>
    emitter(
      new N.Rate(Math.round(FOUNTAIN.rate * DT), DT / 2),
      FOUNTAIN,
      (FOUNTAIN.halfAngle * 180) / Math.PI,
      FOUNTAIN.drag,
    ).setBehaviours([gravity(), new N.Scale(1, 0), ...colour()]),
  );
  // GPURenderer applies the scale twice, so size is (1 - t)^2, with mean 1/3.
  return sim(roots, 1 / 3);
}

export function fireworks() {
  const sparks = emitter(new N.Rate(FIREWORKS.burst, DT / 2), FIREWORKS, 180).setBehaviours([
    gravity(),
    ...colour(),
  ]);
  sparks.trigger = 'death';
  sparks.setTotalEmitTimes(1);
  const { rate, rocketLife, rocketSpeed } = FIREWORKS;
  const rockets = emitter(new N.Rate(1, 1 / rate - DT / 2), { life: [rocketLife], speed: [rocketSpeed] }, 0);
  return sim([rockets.setBehaviours([gravity()]).addChild(sparks)], 1);
}
