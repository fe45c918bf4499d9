// Runs the real babylon.quarks, on what its emitters' `toJSON` saves.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.js';
import { Scene } from '@babylonjs/core/scene.js';
import { BatchedRenderer, ParticleSystem } from 'babylon.quarks';
import { DT } from '../sampling.js';
import { eyeOf, rowsOf } from './quarks.js';

/** Its loader reads only the files of three.js, so a system is made from its own JSON. */
function systemOf({ ps, position, quaternion, scale }, shelves, scene) {
  const system = ParticleSystem.fromJSON(ps, shelves, {}, scene);
  system.emitter.position.set(...position);
  system.emitter.scaling.set(...scale);
  if (quaternion) system.emitter.rotationQuaternion = new Quaternion(...quaternion);
  return system;
}

export function original(config, { view, background }) {
  const [width, height] = view.size;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const engine = new Engine(canvas, true, { alpha: false, preserveDrawingBuffer: true });
  return async () => {
    const scene = Object.assign(new Scene(engine), { useRightHandedSystem: true });
    scene.clearColor = Color4.FromHexString(background);
    const camera = new TargetCamera('', new Vector3(...eyeOf(view.camera)), scene);
    camera.setTarget(new Vector3(...view.camera.target));
    Object.assign(camera, { fov: (view.camera.fov * Math.PI) / 180, minZ: view.camera.distance / 100 });
    const batches = new BatchedRenderer('', scene);
    const system = systemOf(config.object, config, scene);
    batches.addSystem(system);
    return {
      async step(_, isSeen) {
        batches.update(DT);
        // Babylon.js leaves out what has no shader yet.
        if (isSeen) await scene.whenReadyAsync();
      },
      rows: () => rowsOf(system, view.pixelsPerUnit),
      draw: () => (scene.render(), canvas),
      stop: () => scene.dispose(),
    };
  };
}
