// Runs in a page. Builds small effects with three.quarks, and saves them with its own `toJSON`.
import * as THREE from 'three';
import * as Q from 'three.quarks';

const fixed = (value) => new Q.ConstantValue(value);
const between = (low, high) => new Q.IntervalValue(low, high);
const curve = (...points) => new Q.PiecewiseBezier([[new Q.Bezier(...points), 0]]);
const vec = (...parts) => new (parts.length === 3 ? Q.Vector3 : Q.Vector4)(...parts);
const burst = (time, count) => ({ time, count: fixed(count), cycle: 1, interval: 0.01, probability: 1 });
const fade = () =>
  new Q.Gradient(
    [
      [vec(1, 1, 0), 0],
      [vec(0, 0.3, 1), 1],
    ],
    [
      [1, 0.3],
      [0.1, 1],
    ],
  );

/** Four cells, each filled further from its left than the last, and red in its upper half. */
function sheet() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const pen = canvas.getContext('2d');
  for (const cell of [0, 1, 2, 3]) {
    const [x, y, width] = [32 * (cell % 2), 32 * (cell >> 1), 8 * (cell + 1)];
    Object.assign(pen, { fillStyle: 'white' }).fillRect(x, y, width, 32);
    Object.assign(pen, { fillStyle: 'red' }).fillRect(x, y, width, 16);
  }
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.NoColorSpace });
}

const paint = (settings) =>
  new THREE.MeshBasicMaterial({ transparent: true, depthWrite: false, side: THREE.DoubleSide, ...settings });

const system = (settings) =>
  new Q.ParticleSystem({
    duration: 2,
    startLife: between(1, 2),
    startSpeed: between(1, 3),
    startSize: between(0.1, 0.3),
    emissionOverTime: fixed(60),
    worldSpace: true,
    shape: new Q.ConeEmitter({ radius: 0.5, angle: 0.6 }),
    material: paint(),
    ...settings,
  });

const one = (settings) => () => system(settings).emitter;
const shaped = (shape) => one({ shape, startSpeed: between(0.2, 1) });

function withSubEmitter(mode, settings) {
  const child = system({ onlyUsedByOther: true, looping: false, startLife: between(0.5, 0.8), ...settings });
  const parent = system({ emissionOverTime: fixed(8), startSpeed: fixed(4), startLife: between(0.6, 1) });
  parent.addBehavior(new Q.EmitSubParticleSystem(parent, true, child.emitter, mode, 1));
  return new THREE.Group().add(parent.emitter, child.emitter);
}

const scenes = {
  sphere: shaped(new Q.SphereEmitter({ radius: 2, thickness: 0.5, arc: 4 })),
  hemisphere: shaped(new Q.HemisphereEmitter({ radius: 2 })),
  circle: shaped(new Q.CircleEmitter({ radius: 2, arc: 3, mode: Q.EmitterMode.Loop, speed: fixed(0.4) })),
  donut: shaped(new Q.DonutEmitter({ radius: 2, donutRadius: 0.5 })),
  rectangle: shaped(new Q.RectangleEmitter({ width: 4, height: 1, thickness: 0.3 })),
  grid: shaped(new Q.GridEmitter({ width: 3, height: 2, row: 3, column: 4 })),
  'bursts, curves and gradients': one({
    shape: new Q.PointEmitter(),
    emissionOverTime: curve(0, 20, 60, 10),
    emissionBursts: [burst(0, 30), burst(0.7, 20)],
    startSize: curve(0.1, 0.2, 0.5, 0.5),
    startRotation: between(0, 1),
    startColor: new Q.ColorRange(vec(1, 0.5, 0.5, 1), vec(0.5, 1, 1, 0.8)),
    behaviors: [
      new Q.SizeOverLife(curve(0.2, 2, 1, 0.3)),
      new Q.ColorOverLife(fade()),
      new Q.RotationOverLife(between(0.5, 1)),
    ],
  }),
  forces: one({
    behaviors: [
      new Q.ApplyForce(vec(0, -1, 0), fixed(3)),
      new Q.ForceOverLife(curve(4, 2, 0, -2), fixed(0), between(-1, 0)),
      new Q.LimitSpeedOverLife(fixed(2), 0.2),
      new Q.SpeedOverLife(curve(1.5, 1, 1, 0.5)),
    ],
  }),
  'orbits and noise': one({
    behaviors: [
      new Q.OrbitOverLife(between(1, 2), vec(0, 1, 0)),
      new Q.Noise(fixed(1), fixed(1)),
      new Q.ChangeEmitDirection(fixed(0.3)),
    ],
  }),
  'values by speed': one({
    behaviors: [
      new Q.SizeBySpeed(curve(0.5, 1, 2, 2), between(0, 4)),
      new Q.ColorBySpeed(fade(), between(0, 4)),
      new Q.RotationBySpeed(curve(0, 1, 1, 2), between(0, 4)),
    ],
  }),
  'nested emitters'() {
    const [outer, inner] = [system({ worldSpace: false }).emitter, system({ looping: false }).emitter];
    outer.position.set(1, 0, -1);
    outer.rotation.set(-1, 0.4, 0);
    outer.scale.setScalar(1.5);
    inner.position.set(-2, 1, 0);
    inner.rotation.set(0, 2, 0);
    outer.add(inner).updateMatrixWorld();
    return outer;
  },
  'a sub-emitter at death': () =>
    withSubEmitter(Q.SubParticleEmitMode.Death, {
      emissionOverTime: fixed(0),
      emissionBursts: [burst(0, 12)],
    }),
  'a sub-emitter from birth': () =>
    withSubEmitter(Q.SubParticleEmitMode.Birth, { duration: 0.5, emissionOverTime: fixed(30) }),
  'a flipbook': () =>
    system({
      material: paint({ map: sheet() }),
      startSize: fixed(0.6),
      emissionOverTime: fixed(25),
      uTileCount: 2,
      vTileCount: 2,
      behaviors: [new Q.FrameOverLife(curve(0, 1, 2, 3.9))],
    }).emitter,
  'upright and added': one({
    renderMode: Q.RenderMode.VerticalBillBoard,
    material: paint({ blending: THREE.AdditiveBlending }),
    startColor: new Q.ConstantColor(vec(0.2, 0.8, 0.4, 0.6)),
  }),
  flat: one({ renderMode: Q.RenderMode.HorizontalBillBoard, startRotation: fixed(0.5) }),
  streaks: () =>
    system({
      renderMode: Q.RenderMode.StretchedBillBoard,
      material: paint({ map: sheet() }),
      rendererEmitterSettings: { speedFactor: 1, lengthFactor: 2 },
      emissionOverTime: fixed(20),
    }).emitter,
  trails: one({
    renderMode: Q.RenderMode.Trail,
    rendererEmitterSettings: { startLength: fixed(20) },
    emissionOverTime: fixed(15),
    behaviors: [new Q.ColorOverLife(fade()), new Q.ApplyForce(vec(0, -1, 0), fixed(3))],
  }),
  meshes: one({
    renderMode: Q.RenderMode.Mesh,
    instancingGeometry: new THREE.BoxGeometry(3, 1, 0.3),
    material: new THREE.MeshBasicMaterial(),
    emissionOverTime: fixed(25),
    startRotation: new Q.EulerGenerator(fixed(0.5), fixed(1), fixed(0.2)),
    behaviors: [new Q.Rotation3DOverLife(new Q.AxisAngleGenerator(vec(0, 1, 0), fixed(0.5)))],
  }),
};

/** The library saves materials only from a group down. */
export const saved = (name) => JSON.stringify(new THREE.Group().add(scenes[name]()).toJSON());
