// Runs in a page. Builds small effects with babylon.quarks, and saves them with its own `toJSON`.
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Quaternion } from '@babylonjs/core/Maths/math.js';
import { Scene } from '@babylonjs/core/scene.js';
import * as Q from 'babylon.quarks';

const between = (low, high) => new Q.IntervalValue(low, high);
const covering = { blendMode: Constants.ALPHA_COMBINE };

const scenes = {
  'added light': {},
  'in local space': { ...covering, worldSpace: false },
  streaks: {
    ...covering,
    renderMode: Q.RenderMode.StretchedBillBoard,
    rendererEmitterSettings: { speedFactor: 1, lengthFactor: 2 },
  },
  trails: {
    ...covering,
    renderMode: Q.RenderMode.Trail,
    rendererEmitterSettings: { startLength: new Q.ConstantValue(20) },
  },
  meshes: {
    ...covering,
    renderMode: Q.RenderMode.Mesh,
    instancingGeometry: new Float32Array([0, 0, 0, 3, 0, 0, 0, 2, 0]),
    instancingIndices: new Uint16Array([0, 1, 2]),
    instancingUVs: new Float32Array([0, 0, 1, 0, 0, 1]),
    instancingNormals: new Float32Array([0, 0, 1, 0, 0, 1, 0, 0, 1]),
    startRotation: new Q.RandomQuatGenerator(),
  },
};

export function saved(name) {
  const { emitter } = new Q.ParticleSystem({
    scene: new Scene(new NullEngine()),
    duration: 2,
    startLife: between(1, 2),
    startSpeed: between(1, 3),
    startSize: between(0.1, 0.3),
    startColor: new Q.ConstantColor(new Q.Vector4(1, 0.6, 0.2, 0.7)),
    emissionOverTime: new Q.ConstantValue(30),
    worldSpace: true,
    shape: new Q.ConeEmitter({ radius: 0.5, angle: 0.6 }),
    ...scenes[name],
  });
  emitter.position.set(1, 0, -1);
  emitter.rotationQuaternion = Quaternion.FromEulerAngles(-1, 0.4, 0);
  emitter.scaling.setAll(1.5);
  const shelves = { geometries: {}, materials: {}, textures: {} };
  return JSON.stringify({ object: emitter.toJSON(shelves), ...shelves });
}
